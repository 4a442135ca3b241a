// A long campaign's past: the property tests' random moves among posts and scenes, made without Discord.
import { cast } from '../src/engine/cast.ts';
import { addNpc } from '../src/engine/casting.ts';
import { characters } from '../src/engine/characters.ts';
import { Draft } from '../src/engine/draft.ts';
import { postPlainly, say, voicesOf } from '../src/engine/posts.ts';
import { reactions } from '../src/engine/reactions.ts';
import { Refusal } from '../src/engine/refusal.ts';
import { openScene } from '../src/engine/scenes.ts';
import { everyone, gmSeat } from '../src/engine/seats.ts';
import { waits } from '../src/engine/waits.ts';
import { conflicts, isUnrolled } from '../src/games/after-the-end/conflict.ts';
import { cancel } from '../src/games/after-the-end/declaring.ts';
import { decideDeath } from '../src/games/after-the-end/harm.ts';
import { fork } from '../src/games/post-self/clades.ts';
import * as afterTheEnd from '../tests/after-the-end/random-moves.ts';
import * as postSelf from '../tests/post-self/random-moves.ts';
import { Luck, plausibleValues } from '../tests/support/wanderer-values.ts';

/** So that a longer campaign differs from a shorter one in little but its history. */
const NPCS = 30;
const FORKS = 12;
const CHARACTERS = 80;

/** Adds `entries` to the journal. Nobody leaves, and no message is owed for them. */
export function addPast(play, campaignId, entries) {
  const { store } = play;
  const luck = new Luck(entries);
  const values = plausibleValues(luck);
  const campaign = () => store.campaign(campaignId);
  const desk = {
    random: luck.next,
    now: play.clock,
    seen: (who?) => play.see(campaign(), who),
    rows: (kind) => new Draft(store.source(campaign())).all(kind),
  };
  const { answerTo, freeMove } = campaign().game === 'post-self' ? postSelf : afterTheEnd;
  const names = new Map(everyone(desk.seen()).map(({ userId, name }) => [userId, name]));
  const people = [...names.keys()];
  const gm = gmSeat(desk.seen()).userId;
  const text = (max) => values.text({ name: '', max, lines: true, offered: [] });
  const as = (who, move, input) => {
    const place = { channelId: campaign().channelId, aside: false };
    return play.apply(campaignId, { person: { userId: who, name: names.get(who) }, place }, move, input);
  };

  function next() {
    if (luck.chance(0.005)) return { who: gm, move: openScene, input: { title: text(40) } };
    if (luck.chance(0.01)) return { who: gm, move: addNpc, input: { name: text(40) } };
    if (luck.chance(0.35)) return answerTo(desk, luck.pick(desk.rows(waits)));
    if (luck.chance(0.5)) return freeMove(desk, people);
    const who = luck.chance(0.3) ? gm : luck.pick(people);
    const voice = luck.pick(voicesOf(desk.seen(who)));
    if (luck.chance(0.3)) return { who, move: postPlainly, input: text(2000) };
    return { who, move: say, input: { speakerId: voice.speakerId, text: text(2000) } };
  }

  function attempt() {
    try {
      const { who, move, input } = next();
      if (move === addNpc && cast(desk.seen(gm)).length >= NPCS) return false;
      if (move === fork && desk.rows(characters).filter(({ kind }) => kind === 'fork').length >= FORKS) return false;
      // Everyone must be able to roll at the end.
      if (input?.mark === 'takenOut' || input?.counter === 'sanity') return false;
      if (move === decideDeath && desk.rows(characters).length >= CHARACTERS) input.confirm = false;
      return as(who, move, input).entryId !== null;
    } catch (error) {
      if (error instanceof Refusal) return false;
      throw error;
    }
  }

  /** What chance left open is not history, and would make one campaign slower than the other. */
  function windUp() {
    const unrolled = desk.rows(conflicts).filter(isUnrolled);
    for (const batchId of new Set(unrolled.map((conflict) => conflict.batchId))) as(gm, cancel, batchId);
    as(gm, postPlainly, 'A new day begins.');
    // These go when their cards are redrawn, and the past has no cards.
    store.clear(reactions, campaignId, {});
  }

  const unheard = store.sqlite.transaction((work) => {
    work();
    store.sqlite.exec('delete from outbox where priority < 2');
  });
  for (let made = 0; made < entries; ) {
    unheard(() => {
      for (const end = Math.min(made + 500, entries); made < end; ) if (attempt()) made++;
    });
  }
  unheard(windUp);
}
