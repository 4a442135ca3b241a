import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/host/settings.ts';
import { refusalOf, scratchFolder } from './support.ts';

function read(file, environment = {}) {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env'), file);
  return readSettings(folder, environment);
}

test('the example file gives the defaults', () => {
  expect(read(readFileSync('.env.example'))).toEqual({
    token: undefined,
    databasePath: expect.stringMatching(/data.afterword\.db$/),
    apiUrl: 'https://discord.com/api',
    logLevel: 'info',
    healthPort: undefined,
  });
});

test.each([
  'DISCORD_TOKEN=a.b-c_d\r\nLOG_LEVEL=info\r\n',
  '\ufeffDISCORD_TOKEN=a.b-c_d',
  '  DISCORD_TOKEN = "a.b-c_d"  # mine',
  "export DISCORD_TOKEN='a.b-c_d'",
  'DISCORD_TOKEN=“a.b-c_d”',
  'DISCORD_TOKEN=Bot a.b-c_d',
  'discord_token=" bot  a.b-c_d\u00a0\u200b"',
])('the token is found in %j', (file) => {
  expect(read(file).token).toBe('a.b-c_d');
});

test('the environment wins, unless it is blank', () => {
  const settings = read('DISCORD_TOKEN=file\nLOG_LEVEL=warn', { DISCORD_TOKEN: '', LOG_LEVEL: 'DEBUG' });
  expect(settings).toMatchObject({ token: 'file', logLevel: 'debug' });
});

test('an API address may end in a slash or a version', () => {
  expect(read('DISCORD_API_URL=http://127.0.0.1:8080/api/v10/').apiUrl).toBe('http://127.0.0.1:8080/api');
});

test.each([
  ['DISCORD_TOKEN=hush hush', 'DISCORD_TOKEN holds a space'],
  ['HEALTH_PORT=hush', 'HEALTH_PORT must be a whole number'],
  ['HEALTH_PORT=70000', 'from 1 to 65535'],
  ['LOG_LEVEL=hush', 'LOG_LEVEL must be one of trace'],
  ['DISCORD_API_URL=hush:8080', 'DISCORD_API_URL must be a web address'],
  ['DATABASE_PATH=data/', 'DATABASE_PATH names a folder'],
  [Buffer.from('\ufeffDISCORD_TOKEN=hush', 'utf16le'), 'Save it again as UTF-8'],
])('%s is refused by its cause, without being quoted', async (file, cause) => {
  const words = await refusalOf(() => read(file));
  expect(words).toContain(cause);
  expect(words).not.toContain('hush');
});

test('a file that Notepad has renamed, or a folder in its place, is pointed out', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, '.env.txt'), '');
  expect(await refusalOf(() => readSettings(folder, {}))).toContain('Rename that file to .env');
  mkdirSync(join(folder, '.env'));
  expect(await refusalOf(() => readSettings(folder, {}))).toContain('cannot be read (EISDIR)');
});
