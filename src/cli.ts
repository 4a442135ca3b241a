#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { type ParseArgsConfig, parseArgs } from 'node:util';
import { Refusal, refuse } from './engine/refusal.ts';
import type { Settings } from './host/settings.ts';
import { packagePath } from './paths.ts';

/** EX_CONFIG of sysexits.h: starting again will not help until the host has mended something. */
const NEEDS_MENDING = 78;

const HELP = `Afterword runs After the End and The Post-Self TTRPG by post, on Discord.

  afterword                    The bot if there is a token, and otherwise the practice table
  afterword run                The bot
  afterword practice           A table in your browser, with no Discord account needed
  afterword doctor             Check the token, intents, commands and database
  afterword doctor --register  The same, and register the commands again
  afterword backup             Take a checked backup; the bot may be running
  afterword restore [FILE]     Put a backup in the database's place, or list the backups
  afterword --help | --version

Settings come from the environment, or from a file named .env in this folder:

  DISCORD_TOKEN    The bot's token, the only setting that you must give
  DATABASE_PATH    Default: data/afterword.db
  DISCORD_API_URL  Default: Discord's own
  LOG_LEVEL        trace, debug, info (the default), warn, error, fatal or silent
  HEALTH_PORT      Answer health checks on this port of 127.0.0.1; off unless set`;

const OPTIONS = {
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
  register: { type: 'boolean' },
} satisfies ParseArgsConfig['options'];

type Given = { settings: Settings; file: string | undefined; register: boolean };
type Command = { takes?: 'file' | 'register'; start(given: Given): Promise<void> };

// Each is imported when called, so that none pays for another's libraries.
const COMMANDS = new Map<string, Command>([
  ['run', { start: async ({ settings }) => (await import('./host/run.ts')).run(settings) }],
  ['practice', { start: async ({ settings }) => (await import('./host/practice.ts')).practice(settings) }],
  [
    'doctor',
    {
      takes: 'register',
      start: async ({ settings, register }) => (await import('./host/doctor.ts')).doctor(settings, register),
    },
  ],
  ['backup', { start: async ({ settings }) => (await import('./host/backups.ts')).backUpNow(settings) }],
  [
    'restore',
    {
      takes: 'file',
      start: async ({ settings, file }) => (await import('./host/backups.ts')).restoreFrom(settings, file),
    },
  ],
]);

function misused(word: string): never {
  refuse(`Afterword does not understand “${word}” there.`, 'See “afterword --help”.');
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true, strict: false });
  const [name, ...files] = positionals;
  if (values.help || name === 'help') return console.log(HELP);
  if (values.version) return console.log(JSON.parse(readFileSync(packagePath('package.json'), 'utf8')).version);

  const settings = (await import('./host/settings.ts')).readSettings(process.cwd(), process.env);
  const command = COMMANDS.get(name ?? (settings.token ? 'run' : 'practice')) ?? misused(String(name));
  const [stray] = [
    ...files.slice(command.takes === 'file' ? 1 : 0),
    ...Object.keys(values).flatMap((option) =>
      option === 'register' && command.takes === option ? [] : `--${option}`,
    ),
  ];
  if (stray !== undefined) misused(stray);
  await command.start({ settings, file: files[0], register: values.register === true });
}

process.umask(0o077);
try {
  await main();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`${error.why} ${error.instead}`.trim());
  process.exit(NEEDS_MENDING);
}
