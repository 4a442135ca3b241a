import { type DestinationStream, type Logger, pino } from 'pino';

export function createLog(level: string, destination?: DestinationStream): Logger {
  return pino({ level, base: null }, destination);
}

/**
 * What may be logged of an error. Log this, never the error: Discord's errors carry the request's body and a URL
 * with a token in it, and any message may quote what a player wrote.
 */
export function faultOf(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { type: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const message = error.message.split('\n')[0]?.replace(/["'`“].*["'`”]|\w+:\/\/\S+/g, '…');
  const frames = error.stack
    ?.slice(error.stack.indexOf(error.message) + error.message.length)
    .match(/(?<=^\s+at ).*/gm);
  return { type: error.name, code, status, message, frames };
}
