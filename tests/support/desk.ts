// A campaign with no Discord, for testing rules:
//
//   const desk = await openDesk('post-self', { players: ['ann', 'bo'] });
//   desk.dice(4, 2);
//   const { events, result } = desk.play('ann', someMove, input);
//   expect(desk.refusal('bo', someMove, input).why).toMatch(/Only/);
//
// Every move checks that a refusal wrote nothing, that the campaign reloads as the rule left it, and that a running
// campaign still waits on somebody who is there.
import { isDeepStrictEqual } from 'node:util';
import { getTableName } from 'drizzle-orm';
import { expect } from 'vitest';
import { begin, HOUR, newCampaign, start } from '../../src/engine/campaign.ts';
import { timePasses } from '../../src/engine/deadlines.ts';
import { Draft } from '../../src/engine/draft.ts';
import { Refusal } from '../../src/engine/refusal.ts';
import { join } from '../../src/engine/seating.ts';
import { everyone } from '../../src/engine/seats.ts';
import { waits } from '../../src/engine/waits.ts';
import { Play } from '../../src/play/play.ts';
import { openDatabase } from '../../src/store/open.ts';
import { Store } from '../../src/store/store.ts';
import { stateTables } from '../../src/store/tables.ts';

/** A small seeded generator, from 0 up to but not including 1. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761) || 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

export async function openDesk(game, { players = ['ann', 'bo', 'cy'], begun = true, seed = 1 } = {}) {
  const store = new Store(await openDatabase(':memory:'));
  const twin = new Store(store.sqlite);
  const random = seeded(seed);
  const loaded = [];
  let now = Date.UTC(2027, 0, 4, 12);
  const play = new Play(
    store,
    () => now,
    (sides) => loaded.shift() ?? Math.floor(random() * sides) + 1,
  );
  const campaignId = store.campaigns.insert(newCampaign({ guildId: '1', channelId: '2', game, name: 'Test' }));
  const written = store.sqlite.prepare('select total_changes()').pluck();
  const campaign = () => store.campaign(campaignId);

  /** Gives what was played, or the refusal. `who` is a name, which is also their user id, or null for the clock. */
  function attempt(who, move, input?, cause = {}) {
    const person = who ? { userId: who, name: who, moderator: who === 'moderator' } : undefined;
    const place = who ? { channelId: campaign().channelId, aside: false } : undefined;
    const before = written.get();
    let played: ReturnType<Play['apply']>;
    try {
      played = store.sqlite.transaction(() => play.apply(campaignId, { person, place, ...cause }, move, input))();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      expect(written.get(), 'a refusal writes nothing').toBe(before);
      return error;
    }
    twin.forget();
    const reloaded = twin.source(twin.campaign(campaignId));
    const remembered = store.source(campaign());
    expect([played.after.campaign, remembered.campaign]).toEqual([reloaded.campaign, reloaded.campaign]);
    expect([played.after.lastId(), remembered.lastId()]).toEqual([reloaded.lastId(), reloaded.lastId()]);
    for (const name of stateTables.map(getTableName)) {
      const stored = reloaded.open(name);
      for (const left of [played.after.open(name), remembered.open(name)]) {
        if (!isDeepStrictEqual(stored, left)) expect(stored, `${name} after a reload`).toEqual(left);
      }
    }
    const owing = desk.rows(waits).map(({ seatId }) => seatId);
    const seated = everyone(desk.seen()).map(({ id }) => id);
    expect(seated, 'only the seated are waited on').toEqual(expect.arrayContaining(owing));
    expect(owing.length > 0, 'a running campaign waits on someone').toBe(campaign().phase !== 'ended');
    return played;
  }

  const desk = {
    store,
    engine: play,
    campaignId,
    campaign,
    random,
    attempt,
    now: () => now,
    play(who, move, input?, cause?) {
      const played = attempt(who, move, input, cause);
      if (played instanceof Refusal) throw new Error(`Refused: ${played.why} ${played.instead}`);
      return played;
    },
    refusal(who, move, input?, cause?) {
      const played = attempt(who, move, input, cause);
      if (!(played instanceof Refusal)) throw new Error(`Expected ${move.name} to be refused`);
      return played;
    },
    /** The next dice fall like this. */
    dice: (...faces) => void loaded.push(...faces),
    /** As that person, or the channel, may see it. */
    seen: (who?) => play.see(campaign(), who),
    /** The open rows of one kind, secrets and all. */
    rows: (kind) => new Draft(store.source(campaign())).all(kind),
    seat: (who) => desk.seen(who).seat,
    /** What each person owes, as "ann: turn". */
    waiting: () => desk.rows(waits).map(({ seatId, step }) => `${desk.seen().name(seatId)}: ${step}`),
    /** Moves the clock and lets deadlines fall. */
    skip(hours, { upSince = 0, mannersOf = () => ({ quiet: null, byDm: false }) } = {}) {
      now += hours * HOUR;
      return attempt(null, timePasses, { upSince, mannersOf });
    },
  };

  desk.play('gm', start);
  for (const name of players) desk.play(name, join);
  if (begun) desk.play('gm', begin);
  return desk;
}
