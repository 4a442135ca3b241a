import type { z } from 'zod';

const REFUSALS = {
  unknownRoute: [404, 0, '404: Not Found'],
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownEmoji: [400, 10014, 'Unknown Emoji'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  tooManyPins: [400, 30003, 'Maximum number of pins reached (250)'],
  tooManyWebhooks: [400, 30007, 'Maximum number of webhooks reached (15)'],
  tooManyFiles: [400, 30015, 'Maximum number of attachments in a message reached (10)'],
  tooLarge: [413, 40005, 'Request entity too large'],
  forumMessage: [400, 40058, 'Cannot send a message in a forum channel'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  notTheAuthor: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  closedDms: [403, 50007, 'Cannot send messages to this user'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  badWebhookToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  archivedThread: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  noSharedGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  lockedThread: [403, 160005, 'Thread is locked'],
  forumNeedsThread: [400, 220001, 'Webhooks posted to forum channels must have a thread_name or thread_id'],
} as const;

/** What Discord would answer with an error. The detail is ours, for whoever reads the failing test. */
export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly reason: keyof typeof REFUSALS;
  readonly detail: string;

  constructor(reason: keyof typeof REFUSALS, detail = '') {
    const [status, code, message] = REFUSALS[reason];
    super(message);
    this.status = status;
    this.code = code;
    this.reason = reason;
    this.detail = detail;
  }
}

/** Something that Discord's own app would not let a person do, so the bot never hears of it. */
export class Impossible extends Error {}

export function demand(holds: unknown, detail: string): asserts holds {
  if (!holds) throw new Refusal('invalidBody', detail);
}

export function possible(holds: unknown, why: string): asserts holds {
  if (!holds) throw new Impossible(why);
}

export function parseBody<Shape extends z.ZodType>(shape: Shape, body: unknown): z.output<Shape> {
  const result = shape.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`);
  throw new Refusal('invalidBody', problems.join('; '));
}

export function demandUnique(values: unknown[], what: string): void {
  const given = values.filter((value) => value !== undefined);
  demand(new Set(given).size === given.length, `${what} must be unique`);
}
