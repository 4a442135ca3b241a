import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Database from 'better-sqlite3';
import { realDice } from '../src/engine/dice.ts';
import { Play } from '../src/play/play.ts';
import { backupPath } from '../src/store/backups.ts';
import { openDatabase } from '../src/store/open.ts';
import { Store } from '../src/store/store.ts';
import { addPast } from './history.ts';
import { freshPath, seed, userOf } from './seed.ts';

/** A database of one campaign, number 0, with twelve players and this many entries. */
export async function longCampaign(entries) {
  const path = await seed({ campaigns: 1, players: 12, history: 0 });
  const store = new Store(await openDatabase(path));
  addPast(new Play(store, Date.now, realDice), 1, entries);
  store.close();
  return path;
}

/** Both are databases of one campaign. Gives `first` with copies of `other` as campaigns 1 to `count`. */
export function crowd(first, other, count) {
  const path = freshPath();
  copyFileSync(first, path);
  const sqlite = new Database(path);
  sqlite.prepare('attach ? as other').run(other);
  const moved = (column, step) => `cast(${column} + n * ${step} as text)`;
  const renumbered = {
    campaign_id: 'campaign_id + n',
    channel_id: moved('channel_id', 1),
    message_id: moved('message_id', 1),
    user_id: moved('user_id', BigInt(userOf(1, 0)) - BigInt(userOf(0, 0))),
  };
  const numbers = `with recursive numbers(n) as (select 1 union all select n + 1 from numbers where n < ${count})`;
  sqlite.pragma('foreign_keys = OFF');
  sqlite.transaction(() => {
    for (const { name: table } of sqlite.pragma('other.table_list')) {
      const columns = sqlite.pragma(`table_info(${table})`).map(({ name }) => name);
      if (table !== 'campaigns' && !columns.includes('campaign_id')) continue;
      const changed = table === 'campaigns' ? { ...renumbered, id: 'id + n' } : renumbered;
      const values = columns.map((column) => changed[column] ?? `"${column}"`);
      sqlite.exec(`${numbers} insert into main.${table} select ${values} from numbers cross join other.${table}`);
    }
  })();
  sqlite.close();

  // The bot would otherwise take its daily backup in the middle of a measurement.
  const todays = backupPath(path, 'daily', Date.now());
  mkdirSync(dirname(todays));
  writeFileSync(todays, '');
  return path;
}
