import { execFile, fork } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/paths.ts';
import { afterword, launch, scratchFolder } from '../host/support.ts';
import { party } from '../pictures/samples.ts';
import { openTable } from '../support/table.ts';

const checkout = packagePath('');
const sh = (cwd, program, args, env = {}) =>
  promisify(execFile)(program, args, { cwd, env: { ...process.env, ...env } });

/** Offers the checkout's SQLite binary as the ready-made one that an install looks for, which saves compiling it. */
async function offerSqlite() {
  const [folder, sqlite] = [scratchFolder(), packagePath('node_modules/better-sqlite3')];
  const { version } = JSON.parse(readFileSync(join(sqlite, 'package.json'), 'utf8'));
  const name = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  await sh(sqlite, 'tar', ['czf', join(folder, name), 'build/Release/better_sqlite3.node']);
  return { npm_config_better_sqlite3_local_prebuilds: folder };
}

const sources = {
  async 'a packed tarball'() {
    const folder = scratchFolder();
    await sh(checkout, 'npm', ['pack', '--pack-destination', folder]);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git URL': () => `git+${pathToFileURL(checkout)}`,
};

test.each(Object.keys(sources))('installed from %s, afterword runs the bot and the practice table', async (source) => {
  const home = scratchFolder();
  writeFileSync(join(home, 'package.json'), JSON.stringify({ allowScripts: { 'better-sqlite3': true } }));
  await sh(home, 'npm', ['install', '--no-audit', '--prefer-offline', await sources[source]()], await offerSqlite());
  const bin = [join(home, 'node_modules/.bin/afterword')];

  const table = await openTable({ process: true, start: false });
  const bot = launch(table, ['run'], { bin });
  await bot.says(/Invite it/);
  await table.people.gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  await expect.poll(() => table.board()?.text, { timeout: 30_000 }).toContain('Night Shift');
  expect((await afterword(table, ['backup'], { bin })).code).toBe(0);
  expect((await afterword(table, ['doctor'], { bin })).code).toBe(0);
  expect((await bot.stop()).code).toBe(0);

  const painter = fork(join(home, 'node_modules/afterword-bot/dist/pictures.worker.js'), { serialization: 'advanced' });
  painter.send({ leverage: party(2, 0, () => '林 🚀') });
  const [{ png }] = await once(painter, 'message').finally(() => painter.kill());
  expect(png.toString('latin1', 1, 4)).toBe('PNG');

  const practice = launch(table, [], { bin, env: { DISCORD_TOKEN: '' } });
  const address = await practice.says(/http:\/\/(127\.0\.0\.1|localhost)\S+/);
  const page = await (await fetch(address)).text();
  const [, script] = page.match(/<script[^>]+src="([^"]+)"/);
  expect((await fetch(new URL(script, address))).status).toBe(200);
  expect((await practice.stop()).code).toBe(0);
});
