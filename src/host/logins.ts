import { setTimeout as sleep } from 'node:timers/promises';
import type { APIGatewayBotInfo } from 'discord-api-types/v10';
import type { Logger } from 'pino';
import type { Api } from '../discord/api.ts';

/** Kept back for logins that are made when Discord will not say how many are left. */
const RESERVE = 50;

export function fetchLogins(api: Api): Promise<APIGatewayBotInfo> {
  return api.call('get', '/gateway/bot');
}

/**
 * Discord resets the token of a bot that uses up the day's logins. Once half are gone, each login waits long enough to
 * spread the rest over what is left of the day. Discord keeps the count, so this works even when the disk does not.
 */
export function delayBeforeLogin({ shards, session_start_limit: limit }: APIGatewayBotInfo): number {
  if (limit.remaining - shards >= limit.total / 2) return 0;
  const starts = Math.floor((limit.remaining - RESERVE) / shards);
  return Math.ceil(limit.reset_after / (Math.max(starts, 0) + 1));
}

export async function paceLogins(api: Api, log: Logger): Promise<void> {
  const logins = await fetchLogins(api);
  const delay = delayBeforeLogin(logins);
  if (delay === 0) return;
  const facts = { loginsLeft: logins.session_start_limit.remaining, waitSeconds: Math.ceil(delay / 1000) };
  log.warn(
    facts,
    'Waiting to log in, because the bot has restarted or reconnected very often today. Look for what stops it.',
  );
  await sleep(delay);
}
