import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { begin, newCampaign, start } from '../src/engine/campaign.ts';
import { realDice } from '../src/engine/dice.ts';
import { parseNotation } from '../src/engine/notation.ts';
import { join } from '../src/engine/seating.ts';
import { quickCharacter } from '../src/games/post-self/creation.ts';
import { rollTyped } from '../src/games/post-self/rolling.ts';
import { Play } from '../src/play/play.ts';
import { openDatabase } from '../src/store/open.ts';
import { cardsTable } from '../src/store/schema/bookkeeping.ts';
import { Store } from '../src/store/store.ts';
import { GUILD } from './light-discord.ts';

const scratch = mkdtempSync(joinPath(tmpdir(), 'afterword-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const freshPath = () => joinPath(mkdtempSync(joinPath(scratch, 'run-')), 'afterword.db');
export const channelOf = (campaign) => String(200000000000000000n + BigInt(campaign));
/** Seat 0 is the MC. */
export const userOf = (campaign, seat) => String(300000000000000000n + BigInt(campaign * 20 + seat));

/** A database of Post-Self campaigns in mid-play, each with its board, made by real moves `ago` milliseconds back. */
export async function seed({ campaigns, players = 4, history = 10, ago = 0 }) {
  const path = freshPath();
  const store = new Store(await openDatabase(path));
  const play = new Play(store, () => Date.now() - ago, realDice);
  const roll = { notation: parseNotation('canny to see what the others make of it', ['canny']), secret: false };

  store.sqlite.transaction(() => {
    for (let campaign = 0; campaign < campaigns; campaign++) {
      const channelId = channelOf(campaign);
      const id = store.campaigns.insert(newCampaign({ guildId: GUILD, channelId, game: 'post-self', name: 'Bench' }));
      const as = (seat, move, input?) => {
        const person = { userId: userOf(campaign, seat), name: `Player ${seat}` };
        return play.apply(id, { person, place: { channelId, aside: false } }, move, input);
      };
      const { entryId } = as(0, start);
      const board = { messageId: channelId, channelId, type: 'board', subject: 0, event: 0, digest: '', stage: 'live' };
      store.records(cardsTable).insert({ ...board, campaignId: id, entryId });
      for (let seat = 1; seat <= players; seat++) {
        as(seat, join);
        as(seat, quickCharacter, `Character ${seat}`);
      }
      as(0, begin);
      for (let entry = 0; entry < history; entry++) as(1 + (entry % players), rollTyped, roll);
    }
    store.sqlite.exec('delete from outbox');
  })();
  store.close();
  return path;
}
