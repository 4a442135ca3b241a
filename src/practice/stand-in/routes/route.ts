import type { Gateway } from '../gateway.ts';
import type { Interactions } from '../interactions.ts';
import type { Draft } from '../messages.ts';
import type { Upload } from '../model.ts';
import { parseBody } from '../refusals.ts';
import { messageBody } from '../shapes/message.ts';
import type { World } from '../world.ts';

export interface Request {
  world: World;
  gateway: Gateway;
  interactions: Interactions;
  query: URLSearchParams;
  body: unknown;
  files: Upload[];
}

/** Gets the path's starred segments in order. Returning nothing answers 204. */
export type Handler = (request: Request, ...segments: string[]) => unknown;

/** Keyed by method and path. */
export type Routes = Record<string, Handler>;

export function draftOf({ body, files }: Pick<Request, 'body' | 'files'>): Draft {
  return { body: parseBody(messageBody, body ?? {}), files };
}
