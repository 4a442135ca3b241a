import { accessSync, constants, existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { type APIApplication, Routes } from 'discord-api-types/v10';
import { Api } from '../discord/api.ts';
import { Catalog } from '../discord/catalog.ts';
import { features } from '../discord/features.ts';
import { fetchApplication } from '../discord/gateway.ts';
import { inviteUrl } from '../discord/permissions.ts';
import { type Definition, definitions } from '../discord/registration.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import { backupsOf, DAY } from '../store/backups.ts';
import { explain } from '../store/files.ts';
import { checkSoundness, inspect } from '../store/inspect.ts';
import { pendingIn, readMigrations } from '../store/migrations.ts';
import { delayBeforeLogin, fetchLogins } from './logins.ts';
import type { Settings } from './settings.ts';
import { outageIn, tokenIn } from './token.ts';

/** A check says what it found, or refuses with how to mend it. A note is worth knowing and stops nothing. */
type Finding = string | { note: string };

/** Prints a line for each check. It spends no login and changes nothing, unless told to register the commands. */
export async function doctor(settings: Settings, register: boolean): Promise<void> {
  const check = async (subject: string, look: () => Finding | Promise<Finding>): Promise<void> => {
    const say = (mark: string, words: string): void => console.log(`${mark.padEnd(5)}${subject}: ${words}`.trim());
    try {
      const finding = await look();
      if (typeof finding === 'string') say('ok', finding);
      else say('note', finding.note);
    } catch (error) {
      say('FAIL', describe(error, settings));
      process.exitCode = 1;
    }
  };

  let known: { api: Api; application: APIApplication } | undefined;
  await check('Token', async () => {
    const api = new Api(tokenIn(settings), settings.apiUrl);
    known = { api, application: await api.call('get', Routes.currentApplication()) };
    return `Discord knows it as ${known.application.name}.`;
  });
  if (known) {
    const { api, application } = known;
    await check('Application', () => checkApplication(application));
    await check('Intents', () => checkIntents(api));
    await check('Commands', () => checkCommands(api, application.id, register));
    await check('Logins', () => checkLogins(api));
    api.close();
  }
  await check('Database', () => checkDatabase(settings.databasePath));
  await check('Backups', () => checkBackups(settings.databasePath));
}

function describe(error: unknown, settings: Settings): string {
  if (error instanceof Refusal) return `${error.why} ${error.instead}`;
  try {
    return outageIn(error, settings) ?? String(error);
  } catch (refusal) {
    return describe(refusal, settings);
  }
}

function checkApplication(application: APIApplication): Finding {
  if (application.interactions_endpoint_url) {
    refuse('Discord sends its commands elsewhere.', 'Clear Interactions Endpoint URL on the General Information page.');
  }
  if (application.bot_require_code_grant) {
    refuse('The invite link will not work.', 'Switch off Requires OAuth2 Code Grant on the Bot page.');
  }
  const servers = application.approximate_guild_count ?? 0;
  const invite = `Invite it with ${inviteUrl(application.id)}`;
  return servers > 0 ? `Servers: ${servers}. ${invite}` : { note: `It is in no server yet. ${invite}` };
}

async function checkIntents(api: Api): Promise<Finding> {
  if ((await fetchApplication(api)).readsMessages) return 'Message Content is on, so the bot can read plain posts.';
  return {
    note: 'Message Content is off, so the bot cannot read plain posts; every command still works. To let it, switch on Message Content Intent on the Bot page and restart.',
  };
}

/** Whether Discord's copy says all that ours does. It adds fields of its own, and drops false and empty ones. */
function agrees(ours: unknown, theirs: unknown): boolean {
  if (theirs === undefined || theirs === null) return !ours || isDeepStrictEqual(ours, []);
  if (typeof ours !== 'object' || ours === null) return ours === undefined || ours === theirs;
  if (Array.isArray(ours) && ours.length !== Object(theirs).length) return false;
  return Object.entries(ours).every(([field, value]) => agrees(value, Object(theirs)[field]));
}

async function checkCommands(api: Api, applicationId: string, register: boolean): Promise<Finding> {
  const route = Routes.applicationCommands(applicationId);
  const body = definitions(new Catalog(features));
  const theirs = await (register
    ? api.call<Definition[]>('put', route, { body })
    : api.call<Definition[]>('get', route));
  const wrong = [
    ...body.filter((ours) => !theirs.some((command) => agrees(ours, command))),
    ...theirs.filter(({ name }) => !body.some((ours) => ours.name === name)),
  ];
  if (wrong.length === 0) return `All ${body.length} are registered.`;
  const why =
    theirs.length === 0 ? 'None is registered.' : `These differ: ${wrong.map(({ name }) => name).join(', ')}.`;
  refuse(why, 'Run “afterword doctor --register”.');
}

async function checkLogins(api: Api): Promise<Finding> {
  const logins = await fetchLogins(api);
  const left = `${logins.session_start_limit.remaining} of today’s ${logins.session_start_limit.total} are left.`;
  if (delayBeforeLogin(logins) === 0) return left;
  return { note: `${left} Starts are being slowed; look in the log for what keeps stopping the bot.` };
}

function checkDatabase(path: string): Finding {
  let nearest = path;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  try {
    for (const place of nearest === path ? [path, dirname(path)] : [nearest]) accessSync(place, constants.W_OK);
  } catch (error) {
    explain(error, nearest);
  }
  if (nearest !== path) return { note: `The first run will create ${path}.` };
  return inspect(path, (sqlite) => {
    const pending = pendingIn(sqlite, readMigrations());
    checkSoundness(sqlite);
    return `${path} is sound.${pending.length > 0 ? ' The next start will back it up and upgrade it.' : ''}`;
  });
}

function checkBackups(path: string): Finding {
  const [newest] = backupsOf(path);
  if (newest && Date.now() - newest.takenAt < 2 * DAY) return `The newest is ${newest.path}.`;
  return {
    note: 'There is none from the last two days. A running bot takes one daily; “afterword backup” takes one now.',
  };
}
