import { refuse } from '../engine/refusal.ts';
import type { Settings } from './settings.ts';

export const WHERE_TOKENS_ARE = 'the Bot page of your application at https://discord.com/developers/applications';

export function tokenIn({ token }: Settings): string {
  return token ?? refuse(`Set DISCORD_TOKEN, in .env or the environment, to the token from ${WHERE_TOKENS_ARE}`);
}

export function refuseToken(): never {
  refuse(`Discord refused the token, so set DISCORD_TOKEN to a new one from Reset Token on ${WHERE_TOKENS_ARE}`);
}

/** Refuses a token that Discord has turned down. For any other failure to reach Discord, says what to look at. */
export function outageIn(error: unknown, { apiUrl }: Settings): string | undefined {
  const { status, code = '', name } = Object(error);
  if (status === 401 || code === 'TokenInvalid') refuseToken();
  const unreachable = /^(ECONN|ENOTFOUND|EAI_|ETIMEDOUT|E\w+UNREACH|UND_ERR)/.test(code) || name === 'AbortError';
  if (!unreachable && !(status === 404 || status >= 500)) return undefined;
  return `Discord’s API is not answering at ${new URL(apiUrl).host} (${status ?? code}). Check the network and DISCORD_API_URL.`;
}
