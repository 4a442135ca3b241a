import { event } from './events.ts';
import { move } from './move.ts';
import { refuse } from './refusal.ts';
import { gm, gmOrModerator, players, takeSeat } from './seats.ts';
import type { Table } from './table.ts';
import { restartDeadlines, waits } from './waits.ts';

export const HOUR = 3_600_000;
const DEFAULT_PACE = 48 * HOUR;
const MAX_PACE = 14 * 24 * HOUR;

export interface Campaign {
  id: number;
  guildId: string;
  channelId: string;
  game: string;
  name: string;
  phase: 'gathering' | 'playing' | 'ended';
  /** Milliseconds that a wait may last, or null for no deadlines. */
  pace: number | null;
  pausedAt: number | null;
  /** The GM may read what was told in confidence from this id on. */
  gmReadsFrom: number;
  /** When the clock next has work here. */
  wakeAt: number | null;
}

export const boardPosted = event<{ subject: 0 }>('board', { live: true, home: true, fleeting: true });
export const begun = event<null>('begun');
export const ended = event<{ seatId: number | null }>('ended');
export const paused = event<null>('paused', { fleeting: true });
export const resumed = event<null>('resumed', { fleeting: true });
export const paceSet = event<{ pace: number | null }>('pace-set', { fleeting: true });
export const moved = event<{ channelId: string }>('moved', { fleeting: true });

export function newCampaign(fields: Pick<Campaign, 'guildId' | 'channelId' | 'game' | 'name'>): Omit<Campaign, 'id'> {
  return { ...fields, phase: 'gathering', pace: DEFAULT_PACE, pausedAt: null, gmReadsFrom: 0, wakeAt: null };
}

export const start = move('the campaign’s start', 'final', (t) => {
  takeSeat(t).role = 'gm';
  t.game.setUp?.(t);
  t.tell(boardPosted, 'table', { subject: 0 });
});

export const begin = move('the beginning of play', 'final', (t) => {
  const seat = gm(t, 'begin the campaign');
  if (t.campaign.phase !== 'gathering') refuse('This campaign has begun already.', 'See /status for what is next.');
  if (players(t).length === 0) refuse('Nobody has joined yet.', 'Ask your players to press Join on the board.');
  t.campaign.phase = 'playing';
  seat.spotlight = 'drifted';
  restartDeadlines(t);
  t.tell(begun, 'table', null);
});

export const end = move('the campaign’s end', 'final', (t) => {
  const seatId = gmOrModerator(t, 'end the campaign')?.id ?? null;
  t.campaign.phase = 'ended';
  t.tell(ended, 'table', { seatId });
});

/** Stops every clock. Play itself may go on. */
export function stopClocks(t: Table): void {
  t.campaign.pausedAt ??= t.now;
}

/** Every deadline moves on by as long as the clocks stood still. */
export function startClocks(t: Table): void {
  const stoppedFor = t.now - (t.campaign.pausedAt ?? t.now);
  for (const wait of t.all(waits)) {
    if (wait.nudgeAt !== null) wait.nudgeAt += stoppedFor;
    if (wait.dueAt !== null) wait.dueAt += stoppedFor;
  }
  t.campaign.pausedAt = null;
}

export const pause = move('a pause', 'final', (t) => {
  gm(t, 'pause the campaign');
  if (t.campaign.pausedAt !== null) refuse('The clocks are stopped already.', 'Start them with /campaign resume.');
  stopClocks(t);
  t.tell(paused, 'table', null);
});

export const resume = move('the end of a pause', 'final', (t) => {
  gm(t, 'start the clocks again');
  if (t.campaign.pausedAt === null) refuse('This campaign is not paused.', 'Play on.');
  startClocks(t);
  t.tell(resumed, 'table', null);
});

export const changeSettings = move(
  'a change of settings',
  'final',
  (t, { name, pace }: { name?: string | undefined; pace?: number | null | undefined }) => {
    gm(t, 'change the settings');
    if (name) t.campaign.name = name;
    if (pace === undefined || pace === t.campaign.pace) return;
    if (pace !== null && (pace < HOUR || pace > MAX_PACE)) {
      refuse('The pace runs from one hour to two weeks.', 'Try “2 days”, or “off” for no deadlines.');
    }
    t.campaign.pace = pace;
    restartDeadlines(t);
    t.tell(paceSet, 'table', { pace });
  },
);

export const relocate = move('a move to another channel', 'final', (t, channelId: string) => {
  gm(t, 'move the campaign');
  t.campaign.channelId = channelId;
  t.tell(moved, 'table', { channelId });
  t.tell(boardPosted, 'table', { subject: 0 });
});
