import { applyMove } from '../../engine/move.ts';
import { Refusal, refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Person } from '../../engine/table.ts';
import { capitalised } from '../../engine/text.ts';
import { errorCode } from '../../store/files.ts';
import type { Entry } from '../../store/store.ts';
import { lastGameMoveId } from '../journal.ts';
import type { Cause, Play, Played } from '../play.ts';
import { chooseMove } from './choice.ts';
import { knowsOf } from './knowledge.ts';
import { moveInTheWay } from './obstacles.ts';
import { type Plan, type Restored, restore } from './restoring.ts';

/** "a roll by Ann". */
export function moveName({ name, seatId }: Pick<Entry, 'name' | 'seatId'>, seen: Seen): string {
  return seatId === null ? name : `${name} by ${seen.name(seatId)}`;
}

/** What this person's /undo would take back. It refuses as the undo itself would, and changes nothing. */
export function planUndo(play: Play, seen: Seen, person: Person): Plan {
  const { campaign, game, now } = seen;
  if (campaign.phase === 'ended') refuse('This campaign has ended.', 'Read it with /campaign export.');
  const source = play.store.source(campaign);
  const choice = chooseMove(play.store, source, seen);
  const plan = { ...choice, inPublic: knowsOf(seen.forTable(), source, choice.entry) };
  const checkClear = (obstacle: Entry | undefined): void =>
    obstacle && refuseFor(obstacle, knowsOf(seen, source, obstacle), plan.entry, seen);
  checkClear(moveInTheWay(play.store, source, plan));

  const trial = applyMove(source, { game, now, person, dice: () => 1 }, restore, plan);
  if (trial instanceof Refusal) throw trial;
  // Whatever the table has done since took that step's outcome for granted.
  const builtOn = ({ undo, events }: Entry): boolean =>
    undo === 'possible' && events.some(({ audience }) => audience === 'table');
  if (trial.result.reopensStep) checkClear(plan.later.find(builtOn));
  return plan;
}

function refuseFor(obstacle: Entry, known: boolean, entry: Entry, seen: Seen): never {
  const which = known ? moveName(obstacle, seen) : 'a move that is not yours to see';
  const gmCan = known && obstacle.undo === 'possible' && !seen.viewer.gm;
  refuse(
    `${capitalised(moveName(entry, seen))} cannot be taken back: ${which} came after it and depends on it.`,
    gmCan ? `The ${seen.game.gm} can undo both, newest first.` : 'Put it right with a new move instead.',
  );
}

/** Takes back the move that was previewed, and no other. Call it inside a commit. */
export function takeBack(
  play: Play,
  campaignId: number,
  cause: Cause & { person: Person },
  entryId: number,
): { played: Played<Restored>; plan: Plan } {
  const { store } = play;
  const campaign = play.campaign(campaignId);
  const again = 'Run /undo again to see what is next.';
  if (store.entry(campaignId, entryId)?.undo === 'done') refuse('That has been taken back already.', again);
  const plan = planUndo(play, play.see(campaign, cause.person.userId), cause.person);
  if (plan.entry.id !== entryId) refuse('Another move has been made since you asked.', again);

  const source = store.source(campaign);
  const touches = plan.entry.touches.map(({ table, id, how }) => {
    const row = source.find(table, id);
    return { table, id, how, ...(row && { left: { ...row } }) };
  });
  const lastMoveId = lastGameMoveId(store, campaignId);
  const played = withinConstraints(() => play.apply(campaignId, cause, restore, plan));
  store.journal.update({ campaignId, id: entryId }, { undo: 'done', touches });
  for (const { id, touches } of plan.relieved) store.journal.update({ campaignId, id }, { touches });

  // A move and its undo cancel out, so that neither is in the way of the move before.
  const own = { campaignId, id: played.entryId ?? 0 };
  const beyond = store.entry(campaignId, own.id)?.touches.filter(({ id }) => played.result.unsettled.includes(id));
  store.journal.update(own, beyond?.length ? { touches: beyond } : { touches: [], lastMoveId });
  return { played, plan };
}

/** A game's unique keys know of clashes that the journal cannot show. */
function withinConstraints<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!errorCode(error).startsWith('SQLITE_CONSTRAINT')) throw error;
    refuse('That cannot be taken back: a later move has taken its place.', 'Put it right with a new move instead.');
  }
}
