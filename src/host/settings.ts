import { existsSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { parse } from 'dotenv';
import * as z from 'zod/mini';
import { refuse } from '../engine/refusal.ts';

export interface Settings {
  token: string | undefined;
  databasePath: string;
  apiUrl: string;
  logLevel: string;
  healthPort: number | undefined;
}

type Variables = Record<string, string | undefined>;

const LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const PORT = 'must be a whole number from 1 to 65535';

// No message here quotes a value, since a token may have been pasted on the wrong line.
const token = z.string().check(
  z.overwrite((pasted) => pasted.replace(/^Bot\s+/i, '')),
  z.regex(/^[\w.-]+$/, 'holds a space or a sign that no token has, so copy it again from the Bot page'),
);
const apiUrl = z
  .url({ protocol: /^https?$/, error: 'must be a web address, such as http://127.0.0.1:8080/api' })
  .check(z.overwrite((url) => url.replace(/(\/v\d+)?\/*$/, '')));
const logLevel = z.pipe(z.string().check(z.toLowerCase()), z.enum(LEVELS, `must be one of ${LEVELS.join(', ')}`));
const port = z.pipe(z.coerce.number(PORT), z.int(PORT).check(z.gte(1, PORT), z.lte(65_535, PORT)));

const variables = z.object({
  DISCORD_TOKEN: z.optional(token),
  DATABASE_PATH: z._default(z.string(), 'data/afterword.db'),
  DISCORD_API_URL: z._default(apiUrl, 'https://discord.com/api'),
  LOG_LEVEL: z._default(logLevel, 'info'),
  HEALTH_PORT: z.optional(port),
});

function readEnvFile(folder: string): Variables {
  const path = join(folder, '.env');
  if (!existsSync(path)) {
    if (existsSync(`${path}.txt`)) refuse(`The settings were saved as ${path}.txt.`, 'Rename that file to .env.');
    return {};
  }
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    refuse(`${path} cannot be read (${Object(error).code}).`, 'It must be a file that this user may read.');
  }
  if (bytes.includes(0)) refuse(`${path} is not UTF-8 text; it may be UTF-16.`, 'Save it again as UTF-8.');
  return parse(bytes);
}

/** Sheds what typing and pasting add: case in names, and spaces and quotes around values. Blank means unset. */
function tidy(given: Variables): Variables {
  const tidied = Object.entries(given).map(([name, value = '']) => [
    name.toUpperCase(),
    value.replace(/^[\s"'“”‘’\p{Cf}]+|[\s"'“”‘’\p{Cf}]+$/gu, ''),
  ]);
  return Object.fromEntries(tidied.filter(([, value]) => value !== ''));
}

/** The environment wins over the folder's `.env`. */
export function readSettings(folder: string, environment: Variables): Settings {
  const { data, error } = variables.safeParse({ ...tidy(readEnvFile(folder)), ...tidy(environment) });
  if (error) refuse(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join(' '));

  const databasePath = resolve(folder, data.DATABASE_PATH);
  if (/[\\/]$/.test(data.DATABASE_PATH) || (existsSync(databasePath) && statSync(databasePath).isDirectory())) {
    refuse('DATABASE_PATH names a folder.', `Name a file in it, such as ${join(databasePath, 'afterword.db')}.`);
  }
  return {
    token: data.DISCORD_TOKEN,
    databasePath,
    apiUrl: data.DISCORD_API_URL,
    logLevel: data.LOG_LEVEL,
    healthPort: data.HEALTH_PORT,
  };
}
