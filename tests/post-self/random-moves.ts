// Random moves in Post-Self, for property tests and simulations. `desk` needs `random()`, `now()`, `seen(who)` and
// `rows(kind)`, as tests/support/desk.ts has them. A move is `{ who, move, input }`, with a `cause` if it is made in a
// private thread.

import { cast } from '../../src/engine/cast.ts';
import { addNpc, retireNpc } from '../../src/engine/casting.ts';
import { characterOf, characters, party } from '../../src/engine/characters.ts';
import { handOver } from '../../src/engine/seating.ts';
import { gmSeat, seats } from '../../src/engine/seats.ts';
import { waits } from '../../src/engine/waits.ts';
import { aids, answerCost, decideAid, nameCost, tryAid, waveOff } from '../../src/games/post-self/aids.ts';
import { fork, quitFork } from '../../src/games/post-self/clades.ts';
import { chooseStrategy, count, countPoints, setMark } from '../../src/games/post-self/counters.ts';
import * as creation from '../../src/games/post-self/creation.ts';
import { dangers, retireDanger, writeDanger } from '../../src/games/post-self/dangers.ts';
import { debts, testBehind } from '../../src/games/post-self/debts.ts';
import { correct, joinParty, leaveParty, stir } from '../../src/games/post-self/leverage.ts';
import { answerPrompt, chargeSanity, clearDebt, makeMove, promptPlayer } from '../../src/games/post-self/mc-moves.ts';
import { learnMove, playerMoves, rewriteMove } from '../../src/games/post-self/player-moves.ts';
import { askRoll, rollAsked, rollTyped, withdrawRequest } from '../../src/games/post-self/rolling.ts';
import { STATS, STRATEGIES } from '../../src/games/post-self/stats.ts';
import { tests } from '../../src/games/post-self/tests.ts';
import { askSecret, cardsOf, revealSecret } from '../../src/games/post-self/virtues.ts';
import { chance, tableAnswers, upheaval } from '../support/chance.ts';

const VIRTUES = ['hope', 'Faith', 'life', 'love', 'thrift', 'rest', 'order', 'wonder'];

/** A legal move by which whoever owes this wait answers it. */
export function answerTo(desk, { step, subject, seatId }) {
  const { often, name } = chance(desk);
  const who = desk.seen().get(seats, seatId).userId;
  const seen = desk.seen(who);
  const debt = seen.find(debts, subject);
  const [move, input] = {
    ...tableAnswers(subject),
    upload: [creation.quickCharacter, name()],
    'roll-test': [rollAsked, seen.find(tests, subject)?.requestId],
    'mc-move': often(0.8)
      ? [makeMove, { testId: testBehind(seen, subject)?.id, text: often() ? 'The sim shudders.' : '' }]
      : [clearDebt, { debtId: subject, count: debt?.hard + debt?.regular }],
    'name-cost': often(0.9) ? [nameCost, { aidId: subject, cost: 'A favour.' }] : [waveOff, subject],
    'weigh-cost': [answerCost, { aidId: subject, accepted: often(0.8) }],
    'decide-aid': [decideAid, { aidId: subject, text: 'They trip.' }],
  }[step];
  return { who, move, input };
}

/** A move of the game that nobody was asked for. It is often illegal: by the wrong person, stale, or out of range. */
export function freeMove(desk, people) {
  const { pick, often, name } = chance(desk);
  const seen = desk.seen();
  const mc = often(0.9) ? gmSeat(seen).userId : pick(people);
  const who = pick(people);
  const view = desk.seen(who);
  const own = characterOf(view, view.seat?.id)?.id ?? 0;
  const anyone = () => pick(desk.rows(characters))?.id ?? 0;
  const member = () => (often(0.9) && pick(party(seen))?.id) || anyone();
  const npc = pick(cast(desk.seen(mc)))?.id ?? 0;
  const other = () => (often(0.75) ? member() : npc);
  const lately = desk.seen(mc).history(tests, {}, 4);
  const test = pick(often(0.7) ? desk.rows(tests) : lately) ?? { id: 0, requestId: 0, characterId: 0 };
  const prompted = view.history(tests, { prompted: true, characterId: own }, 1)[0] ?? test;
  const ownFork = pick(desk.rows(characters).filter((it) => it.kind === 'fork' && it.seatId === view.seat?.id))?.id;
  const notation = { handfuls: [], numbers: [pick([0, 0, -3, 11])], stats: [pick(STATS)], comment: '' };
  const stance = pick(['help', 'hinder']);
  const change = pick([-30, -2, 0, 3, 6]);
  const asked = { test: pick([...STATS, 'fork', 'fork', 'merge']), stakes: 'Trouble.', modifier: pick([0, -2]) };
  const [mover, move, input] = pick([
    ...Array(3).fill([mc, askRoll, { characterIds: [member()], ...asked }]),
    [mc, askRoll, { characterIds: party(seen).map(({ id }) => id), ...asked }],
    [mc, withdrawRequest, test.requestId],
    [mc, promptPlayer, { testId: test.id, text: 'It gives.' }],
    [mc, makeMove, { testId: test.id, text: '' }],
    ...Array(2).fill([mc, chargeSanity, test.id]),
    [mc, askSecret, member()],
    [mc, creation.unlockStats, member()],
    [mc, correct, { fromId: member(), toId: other(), score: pick([-4, -3, 3]) }],
    [mc, addNpc, { name: name() }],
    [mc, pick([joinParty, joinParty, leaveParty, retireNpc]), npc],
    [mc, count, { counter: pick(['sanity', 'reputation', 'xp', 'xp']), characterId: member(), change }],
    [pick([mc, who]), countPoints, { name: pick(['Favours', 'favours', 'Keys']), characterId: own, change }],
    [mc, setMark, { characterId: member(), mark: pick(['forward', 'overflowing', 'takenOut']), on: often(0.4) }],
    [mc, writeDanger, { name: pick(VIRTUES), ambition: 'More.', moves: pick([[], ['Lurk'], ['Lurk', 'Strike']]) }],
    [mc, retireDanger, pick(desk.rows(dangers))?.id ?? 0],
    ...Array(4).fill([who, rollTyped, { notation: often(0.9) ? notation : undefined, secret: often(0.2) }]),
    ...Array(4).fill([who, tryAid, { targetId: test.characterId, stance, testId: pick([undefined, test.id]) }]),
    [who, tryAid, { targetId: npc, stance }],
    [who, answerCost, { aidId: pick(desk.rows(aids))?.id ?? 0, accepted: true }],
    [who, answerPrompt, { testId: prompted.id, text: 'I run.' }],
    ...Array(2).fill([who, stir, { toId: other(), by: pick([1, -1]), note: 'hope' }]),
    [who, creation.describe, { name: name(), pronouns: 'ey/em', description: 'Tall.' }],
    [who, creation.setSpread, { strong: pick(STATS), even: pick(STATS), weak: pick(STATS) }],
    [who, creation.setVirtues, [pick(VIRTUES), pick(VIRTUES), pick(VIRTUES)]],
    [who, creation.writeVirtue, { slot: pick([0, 1, 2]), name: pick(VIRTUES), suits: name(), grates: '' }],
    [who, revealSecret, cardsOf(view, own).at(-1)?.nameId ?? 0],
    [who, chooseStrategy, pick(Object.keys(STRATEGIES))],
    ...Array(2).fill([who, fork, { parentId: pick([undefined, ownFork]), purpose: 'An errand.' }]),
    [who, quitFork, { forkId: ownFork ?? own, kept: pick(['all', 'some', 'none']) }],
    [who, learnMove, 'When I listen, I hear.'],
    [who, rewriteMove, { moveId: pick(desk.rows(playerMoves))?.id ?? 0, text: pick(['', name()]) }],
    ...(often(0.2) ? [['moderator', handOver, { userId: who, name: who }]] : []),
  ]);
  return { who: mover, move, input, ...(often(0.08) && { cause: { place: { channelId: '99', aside: true } } }) };
}

/** `owed` is set on an answer to a wait, which must never be refused. */
export function randomMove(desk, people) {
  const { pick, often } = chance(desk);
  if (often(0.3)) return { ...answerTo(desk, pick(desk.rows(waits))), owed: true };
  return often(0.9) ? freeMove(desk, people) : upheaval(desk, people);
}
