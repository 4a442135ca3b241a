import { existsSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';
import { afterword } from './support.ts';

test('a healthy bot passes every check while it runs, and no login is spent', async () => {
  const table = await openTable({ messageContent: true });
  await afterword(table, ['backup']);
  const { code, output } = await afterword(table, ['doctor']);
  const subjects = ['Token', 'Application', 'Intents', 'Commands', 'Logins', 'Database', 'Backups'];
  expect(output.match(/^\w+ +\w+/gm)).toEqual(subjects.map((subject) => `ok   ${subject}`));
  expect(code).toBe(0);
  expect(table.discord.gateway.identifies).toHaveLength(1);
});

test('before a first run it tells what is missing, and creates nothing', async () => {
  const table = await openTable({ start: false });
  const { output } = await afterword(table, ['doctor']);
  expect(output).toMatch(/note Intents: .*switch on Message Content Intent/);
  expect(output).toContain('None is registered');
  expect(output).toContain('note Database: The first run will create');
  expect(existsSync(table.databasePath)).toBe(false);
});

test('commands changed behind the bot’s back are named, and --register mends them', async () => {
  const table = await openTable();
  table.discord.world.state.commands.find(({ name }) => name === 'roll').options.pop();
  const sick = await afterword(table, ['doctor']);
  expect(sick).toEqual({ code: 1, output: expect.stringMatching(/FAIL Commands: These differ: roll\. .*--register/) });
  await afterword(table, ['doctor', '--register']);
  expect((await afterword(table, ['doctor'])).code).toBe(0);
});

test('a bad token does not hide a bad database', async () => {
  const table = await openTable({ start: false });
  table.expectRefusal(401);
  writeFileSync(table.databasePath, 'Not a database. '.repeat(100));
  const { code, output } = await afterword(table, ['doctor'], { env: { DISCORD_TOKEN: 'wrong' } });
  expect(output).toMatch(/FAIL Token: .*Reset Token.*\nFAIL Database: .*afterword restore/);
  expect(code).toBe(1);
});
