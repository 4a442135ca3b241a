// Random moves in After the End, for property tests and simulations. `desk` needs `random()`, `now()`, `seen(who)`
// and `rows(kind)`, as tests/support/desk.ts has them. A move is `{ who, move, input }`.

import { begin } from '../../src/engine/campaign.ts';
import { react } from '../../src/engine/reactions.ts';
import { gmSeat, players, seats } from '../../src/engine/seats.ts';
import { waits } from '../../src/engine/waits.ts';
import { conflicts, orders, STANCES } from '../../src/games/after-the-end/conflict.ts';
import { CONFLICT_TYPES, crew, QUESTIONS, sheets } from '../../src/games/after-the-end/crew.ts';
import { cancel, declare, followUp } from '../../src/games/after-the-end/declaring.ts';
import { decideDeath, harmDirectly, mend } from '../../src/games/after-the-end/harm.ts';
import { answerClaim, assignPosts, leaveOrders, setLoad, takeCommand } from '../../src/games/after-the-end/posts.ts';
import { noteSynonyms } from '../../src/games/after-the-end/prompts.ts';
import { overrule, respond, revise, takeStance } from '../../src/games/after-the-end/responding.ts';
import { aim, amend, rollNow } from '../../src/games/after-the-end/rolling.ts';
import {
  answerQuestions,
  answerWish,
  quickCrew,
  rateCharacter,
  shareTheory,
} from '../../src/games/after-the-end/sheets.ts';
import { POSTS, posts, SHIP_TYPES, STATIONS, vacantPosts } from '../../src/games/after-the-end/ship.ts';
import {
  approveShip,
  describeShip,
  quickShip,
  sparePoint,
  suggest,
  swapRatings,
} from '../../src/games/after-the-end/shipyard.ts';
import { askForSearch, RULINGS, ruleOnSearch } from '../../src/games/after-the-end/stores.ts';
import { closeWords, endWords, giveWords, vote } from '../../src/games/after-the-end/words.ts';
import { chance, tableAnswers, upheaval } from '../support/chance.ts';

const WORDS = ['alien', 'fiery', 'voices', 'salt', 'winter', 'glass', 'hunger', 'echo'];

/** A legal move by which whoever owes this wait answers it. */
export function answerTo(desk, { step, subject, seatId }) {
  const { pick, some, often, name } = chance(desk);
  const seen = desk.seen();
  const conflict = seen.find(conflicts, subject);
  const response = { approach: 'Head on.', claims: some(QUESTIONS).slice(0, conflict?.cap) };
  const orderId = seen.all(orders).find(({ conflictId }) => conflictId === subject)?.id;
  const first = pick(WORDS);
  const claimed = seen.find(posts, subject);
  const claimantDying = crew(seen).find(({ id }) => id === claimed?.claimantId)?.sheet.dying;
  const [move, input] = {
    ...tableAnswers(subject),
    'give-words': [giveWords, [first, pick(WORDS.filter((word) => word !== first))]],
    'vote-on-words': [vote, some([0, 1, 2, 3]).slice(0, 3)],
    'make-crew': [quickCrew, name()],
    'allow-numbers': [answerWish, { wishId: subject, allow: often() }],
    'draft-ship': [describeShip, { first: true, name: 'Petrel', elaboration: '', type: pick(SHIP_TYPES) }],
    'approve-ship': [approveShip, subject],
    respond: [respond, { batchId: conflict?.batchId, ...response }],
    'take-stance': [takeStance, { orderId: subject, side: pick(STANCES) }],
    'roll-or-revise': often(0.7) ? [overrule, orderId] : [revise, { orderId, ...response }],
    'aim-harm': [aim, { conflictId: subject, at: 'random' }],
    'confirm-death': [decideDeath, { characterId: subject, confirm: often(0.7) }],
    'judge-mutiny': [
      answerClaim,
      { name: claimed?.name, claimantId: claimed?.claimantId, allow: !claimantDying && often() },
    ],
    'rule-on-search': [ruleOnSearch, { searchId: subject, ruling: pick(RULINGS) }],
  }[step];
  return { who: seen.get(seats, seatId).userId, move, input };
}

/** A move of the game that nobody was asked for. It is often illegal: by the wrong person, stale, or out of range. */
export function freeMove(desk, people) {
  const { pick, some, often, name } = chance(desk);
  const seen = desk.seen();
  const em = often(0.9) ? gmSeat(seen).userId : pick(people);
  const who = pick(people);
  const anyone = () => pick(desk.rows(sheets))?.characterId ?? 0;
  const member = () => (often(0.9) && pick(crew(seen))?.id) || anyone();
  const own = crew(seen).find(({ seat }) => seat.userId === who)?.id ?? anyone();
  const target = often() ? member() : pick(STATIONS);
  const conflict = pick(seen.all(conflicts)) ?? { id: 0, batchId: 0 };
  const orderId = pick(seen.all(orders))?.id ?? 0;
  const [type, kind] = [pick([...CONFLICT_TYPES, 'body']), pick(['individual', 'station', 'ship'])];
  const adjusted = often() ? { adjustment: pick([-4, -3, -3, -1, 2]), reason: 'Luck' } : { adjustment: 0, reason: '' };
  const aimed = {
    individual: { who: often(0.2) ? 'everyone' : member() },
    station: { station: pick(STATIONS) },
    ship: { target: type === 'body' ? pick([undefined, 'random', target]) : undefined },
  }[kind];
  const declaration = [
    em,
    declare,
    { kind, type, stakes: 'Trouble.', cap: pick([undefined, 0, 2]), ...adjusted, ...aimed },
  ];
  const mind = pick([0, 1, 4, 5]);
  const numbers = { work: 1, loss: 2, drive: 3, theory: pick([4, 4, 4, 3]), mind, body: 0 - mind, spirit: 0 };
  const answers = { work: name(), loss: name(), drive: name(), theory: name() };
  const thumbs = some(['👍', '👎', '👍🏽']).map((emoji) => ({ userId: who, emoji }));
  const marks = (old) => [...old.filter(({ userId }) => userId !== who), ...thumbs];
  const [mover, move, input] = pick([
    ...Array(7).fill(declaration),
    [em, cancel, conflict.batchId],
    [em, rollNow, conflict.batchId],
    ...Array(2).fill([em, amend, { conflictId: conflict.id, strike: some(QUESTIONS), ...adjusted }]),
    [em, followUp, { conflictId: conflict.id, type, stakes: '' }],
    [em, aim, { conflictId: conflict.id, at: target }],
    [em, harmDirectly, { target, marks: pick([1, 3]), grave: often(0.3) }],
    [em, mend, { targets: [target], marks: pick([undefined, 1]) }],
    [em, assignPosts, { names: [conflict.post ?? pick(POSTS)], characterId: often() ? member() : undefined }],
    [em, setLoad, often()],
    [em, closeWords, desk.rows(endWords)[0].round],
    [em, noteSynonyms, ['odd, strange', '', 'hot']],
    [em, suggest, 'More guns.'],
    [who, answerQuestions, { characterId: pick([0, own]), name: name(), answers }],
    [who, rateCharacter, { characterId: own, numbers, gear: 'A lamp', pronouns: '' }],
    [who, shareTheory, own],
    [who, quickShip, 'Tern'],
    [who, swapRatings, [pick(STATIONS), pick(STATIONS)]],
    [who, sparePoint, { name: pick(STATIONS), back: often(0.3) }],
    [who, assignPosts, { names: [pick(POSTS)], characterId: often() ? member() : undefined }],
    [who, assignPosts, { names: some(vacantPosts(seen)).map((post) => post.name) }],
    [who, takeCommand],
    [who, leaveOrders, { stance: pick(['support', 'dispute', null]), deputyId: member() }],
    [who, askForSearch, pick(WORDS)],
    [who, respond, { batchId: conflict.batchId, approach: 'Somehow.', claims: some(QUESTIONS) }],
    [who, takeStance, { orderId, side: pick(STANCES) }],
    [who, overrule, orderId],
    [who, react, [{ subject: orderId, marks }]],
  ]);
  return { who: mover, move, input };
}

/** `owed` is set on an answer to a wait, which must never be refused. */
export function randomMove(desk, people) {
  const { pick, often } = chance(desk);
  if (often(0.45)) {
    const answer = answerTo(desk, pick(desk.rows(waits)));
    // An EM whose players have all left has nobody to begin with.
    return { ...answer, owed: answer.move !== begin || players(desk.seen()).length > 0 };
  }
  return often(0.85) ? freeMove(desk, people) : upheaval(desk, people);
}
