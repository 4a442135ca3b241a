import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { gmAnd } from '../../engine/audience.ts';
import { type Campaign, HOUR } from '../../engine/campaign.ts';
import { event } from '../../engine/events.ts';
import type { Move } from '../../engine/move.ts';
import { everyone } from '../../engine/seats.ts';
import { faultOf } from '../../log.ts';
import { type Owed, PARKED } from '../../play/outbox.ts';
import { codeOf, isOutage } from '../api.ts';
import type { Services } from '../services.ts';
import { isDiskFault } from '../views/refusal.ts';
import { recipientOf } from './compose.ts';

export type Obstacle = 'gone' | 'locked' | 'forbidden';

const OBSTACLES: Record<number, Obstacle> = {
  [Code.UnknownChannel]: 'gone',
  [Code.ThreadLocked]: 'locked',
  [Code.InvalidActionOnArchivedThread]: 'locked',
  [Code.MissingAccess]: 'forbidden',
  [Code.MissingPermissions]: 'forbidden',
};

/** After these, a blocked channel is tried again only when somebody moves. */
const BLOCKED_RETRIES = [HOUR / 6, HOUR, 6 * HOUR, 24 * HOUR];
/** Tries in a blocked channel are counted from here, so that an outage neither uses them up nor passes for one. */
const BLOCKED = 100;
const FAULT_RETRIES = 3;

export const blocked = event<{ obstacle: Obstacle }>('blocked', { fleeting: true });

const reportBlocked: Move<Obstacle> = {
  name: 'a blocked channel',
  policy: 'final',
  afterEnd: true,
  rule: (t, obstacle) => t.tell(blocked, gmAnd(), { obstacle }),
};

/** Whether Discord's refusal holds for all that goes to the channel, and not for one message. */
export function isObstacle(code: number): boolean {
  return code in OBSTACLES;
}

/** Decides what becomes of a message that could not be sent. Call it inside a commit. */
export function afterSetback(services: Services, { id }: Owed, error: unknown): void {
  const { rows } = services.play.outbox;
  const [owed] = rows.where({ id });
  const campaign = owed && services.store.campaign(owed.campaignId);
  if (!owed || !campaign) return;
  const next = nextTry(services, owed, campaign, error);
  if (next) rows.update({ id }, next);
  else rows.delete({ id });
}

/** Gives nothing if the message is to be dropped. Its move is still in the journal, and in /recap. */
function nextTry(services: Services, owed: Owed, campaign: Campaign, error: unknown): Partial<Owed> | undefined {
  const { store, play, log } = services;
  const failures = owed.failures + 1;
  const retry = (after?: number): Partial<Owed> => ({ failures, dueAt: after ? play.clock() + after : PARKED });
  const afresh = { sendingSince: null, failures: 0 };

  const code = codeOf(error);
  if (code === undefined && !isOutage(error) && !isDiskFault(error)) {
    services.report(error, 'delivery');
    // A message that cannot be worded must not block its channel for ever.
    return failures < FAULT_RETRIES ? retry(60_000) : undefined;
  }
  log.warn({ campaignId: campaign.id, failures, fault: faultOf(error) }, 'A message could not be sent');
  if (code === undefined) {
    const counted = Math.min(failures, Math.max(owed.failures, BLOCKED - 1));
    return { ...retry(Math.min(500 * 2 ** failures, HOUR / 4)), failures: counted };
  }

  const recipient = recipientOf(owed);
  if (recipient) {
    const seat = everyone(play.see(campaign)).find(({ userId }) => userId === recipient);
    return seat && { ...afresh, lane: campaign.channelId, sealedFor: seat.id, sent: 0 };
  }

  const event = store.entry(campaign.id, owed.entryId)?.events[owed.events[0] ?? 0];
  const unsealed = event !== undefined && owed.sealedFor === null;
  const obstacle = OBSTACLES[code];
  // Discord will not have this text, so the table gets a button that shows it privately.
  if (!obstacle) return unsealed ? { ...afresh, sealedFor: 0, sent: 0 } : undefined;
  if (owed.lane !== campaign.channelId) {
    // What was meant for a private thread never goes to the channel instead.
    return unsealed && event.audience !== 'table' ? undefined : { ...afresh, lane: campaign.channelId };
  }
  const known = play.outbox.rows.where({ campaignId: campaign.id }, 'and failures >= ? limit 1', BLOCKED).length > 0;
  if (!known && event?.type !== blocked.type) play.apply(campaign.id, {}, reportBlocked, obstacle);
  const counted = Math.max(failures, BLOCKED);
  return { ...retry(BLOCKED_RETRIES[counted - BLOCKED]), failures: counted };
}
