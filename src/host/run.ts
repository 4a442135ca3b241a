import type { Logger } from 'pino';
import type { Bot } from '../bot.ts';
import { realDice } from '../engine/dice.ts';
import { createLog, faultOf } from '../log.ts';
import { backUpDaily } from './backups.ts';
import { paceLogins } from './logins.ts';
import type { Settings } from './settings.ts';
import { askedToStop } from './signals.ts';
import { outageIn, refuseToken, tokenIn } from './token.ts';
import { tuneV8 } from './tuning.ts';

const AUTHENTICATION_FAILED = 4004;

async function start(settings: Settings, token: string, log: Logger): Promise<Bot> {
  const { startBot } = await import('../bot.ts');
  const { apiUrl, databasePath } = settings;
  try {
    const parts = { log, clock: Date.now, dice: realDice };
    return await startBot({ token, apiUrl, databasePath, ...parts, beforeLogin: (api) => paceLogins(api, log) });
  } catch (error) {
    const outage = outageIn(error, settings);
    if (!outage) throw error;
    console.error(outage);
    process.exit(1);
  }
}

/** The bot, from its start to the end of the process. */
export async function run(settings: Settings): Promise<void> {
  const token = tokenIn(settings);
  const log = createLog(settings.logLevel);
  tuneV8();
  const asked = askedToStop();
  // Node would print the whole error, which can hold a token or a player's words.
  process.on('uncaughtException', (error) => {
    log.fatal({ fault: faultOf(error) }, 'Stopping after an internal fault');
    process.exit(1);
  });

  let bot: Bot | undefined;
  if (settings.healthPort) await (await import('./health.ts')).serveHealth(settings.healthPort, () => bot);
  bot = (await Promise.race([start(settings, token, log), asked])) ?? process.exit(0);
  console.log(`Afterword is running. Invite it to a server: ${bot.inviteUrl}`);

  const backups = new AbortController();
  backUpDaily(settings.databasePath, log, backups.signal);
  const closeCode = await Promise.race([asked, bot.gateway.closedForGood]);
  backups.abort();
  await bot.stop();
  log.info('Stopped');
  if (closeCode === AUTHENTICATION_FAILED) refuseToken();
  // A new start mends the other causes, since it asks afresh for the intents and the number of shards.
  process.exit(closeCode === undefined ? 0 : 1);
}
