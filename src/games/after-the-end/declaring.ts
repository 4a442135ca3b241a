import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { gm } from '../../engine/seats.ts';
import { endTurn } from '../../engine/spotlight.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { leadsOn } from './chart.ts';
import {
  type Conflict,
  checkAdjustment,
  checkInTheOpen,
  closeOrder,
  conflicts,
  type Heading,
  headingOf,
  isUnrolled,
  type Kind,
  rollOf,
  unrolledIn,
} from './conflict.ts';
import { ableCrew, type ConflictType, checkAble, crew, type Member, memberOf, QUESTIONS } from './crew.ts';
import { checkTarget, type Target } from './harm.ts';
import { keeperOf, launchedShip, type PostName, postOf, postsKeptBy, type StationName } from './ship.ts';

export const MAX_STAKES = 3000;
export const MAX_REASON = 200;
const MAX_OPEN = 36;

interface Declaration {
  kind: Kind;
  type: ConflictType;
  stakes: string;
  who?: number | 'everyone' | undefined;
  station?: StationName | undefined;
  adjustment?: number | undefined;
  reason?: string | undefined;
  cap?: number | undefined;
  target?: Target | 'random' | undefined;
}

type Declared = Heading & Pick<Conflict, 'adjustment' | 'reasonId' | 'cap' | 'target'>;
export type Dropping = 'cancelled' | 'gone' | 'failed';

/** Its subject is the batch. */
export const declared = event<Declared & { subject: number; rollerIds: number[] }>('conflict-declared', { live: true });
export const dropped = event<Heading & { rollerIds: number[]; why: Dropping }>('conflict-dropped');
export const passedOn = event<Heading & { batchId: number; rollerId: number }>('conflict-passed-on');

function postFor(t: Table, { kind, who, station }: Declaration): PostName | null {
  if (kind !== 'station' && station)
    refuse('Only a station conflict has a station.', 'Change “kind”, or leave it out.');
  if (kind === 'individual') return null;
  launchedShip(t);
  if (who === 'everyone')
    refuse('Only an individual conflict can be for everyone.', 'Change “kind”, or leave “who” out.');
  if (kind === 'ship') return 'Command';
  const [only, another] = who === undefined ? [] : postsKeptBy(t, who).filter(({ name }) => name !== 'Command');
  return station ?? (only && !another ? only.name : refuse('Which station is it?', 'Name it in “station”.'));
}

function rollersFor(t: Table, name: PostName | null, who: Declaration['who']): Member[] {
  if (name === null) {
    if (typeof who === 'number') return [checkAble(memberOf(t, who))];
    const able = ableCrew(t);
    if (able.length === 0) refuse('There is no crew to face it.', 'Players make theirs with /character create.');
    return who || able.length === 1 ? able : refuse('Who faces it?', 'Name a character in “who”, or Everyone.');
  }
  const post = postOf(t, name);
  if (post.failed) refuse(`${name} has failed, and cannot be rolled.`, 'Restore it with /ship repair.');
  const keeper = keeperOf(post, crew(t));
  if (!keeper) refuse(`${name} is vacant.`, 'Any of the crew can take it, or name an acting holder with /ship assign.');
  if (who !== undefined && who !== keeper.id) refuse(`${keeper.name} rolls for ${name}.`, 'Leave “who” out.');
  return [checkAble(keeper)];
}

function declareIn(t: Table, declaration: Declaration): void {
  const seat = gm(t, 'declare a conflict');
  checkInTheOpen(t);
  const { kind, type, stakes, adjustment = 0, reason = '', cap = QUESTIONS.length, target = null } = declaration;
  const post = postFor(t, declaration);
  const rollerIds = rollersFor(t, post, declaration.who).map(({ id }) => id);
  checkAdjustment(adjustment, reason);
  if (adjustment === 0 && reason) refuse('There is a reason, but no adjustment.', 'Add “adjustment”, from −3 to +3.');
  if (target !== null && (kind !== 'ship' || type !== 'body')) {
    refuse('Only a BODY conflict for the ship has a target to choose.', 'Leave “target” out.');
  }
  if (target !== null && target !== 'random') checkTarget(t, target);
  if (t.all(conflicts).filter(({ stage }) => stage !== 'rolled').length + rollerIds.length > MAX_OPEN) {
    refuse(`That would be more than ${MAX_OPEN} rolls open at once.`, 'Settle or cancel some from /status.');
  }

  endTurn(t, seat);
  const written = { stakesId: t.write(stakes), reasonId: reason ? t.write(reason) : null };
  const shared = { kind, type, post, ...written, adjustment, cap, target };
  const batchId = t.nextId;
  const unmet = { approachId: null, claims: [], face: null, terms: [], harm: null, followedUp: false, closed: false };
  for (const rollerId of rollerIds) {
    const own = post === 'Command' ? target : (post ?? rollerId);
    t.add(conflicts, { ...shared, ...unmet, batchId, rollerId, stage: 'asked', target: own });
  }
  t.tell(declared, 'table', { ...shared, subject: batchId, rollerIds });
}

export const declare = move('a conflict’s declaration', 'undoable', declareIn);

/** A conflict that the EM may lead on from, even after narrating it. */
export function leadingOn(asker: Asker, conflictId: number): Conflict {
  gm(asker, 'declare a conflict');
  const conflict = asker.get(conflicts, conflictId);
  const roll = rollOf(conflict);
  if (!roll || !leadsOn(conflict.type, roll.outcome)) refuseStale('That conflict does not lead into another.');
  if (conflict.followedUp) refuse('That conflict has had its follow-up.', 'Declare another with /conflict.');
  return conflict;
}

/** With no new `stakes`, the old ones carry over. */
export const followUp = move(
  'a follow-up conflict',
  'undoable',
  (t, { conflictId, type, stakes }: { conflictId: number; type: ConflictType; stakes: string }) => {
    const earlier = leadingOn(t, conflictId);
    const { kind, post, rollerId } = earlier;
    earlier.followedUp = true;
    const station = post === 'Command' ? undefined : (post ?? undefined);
    const carried = stakes || t.prose(earlier.stakesId);
    declareIn(t, { kind, type, stakes: carried, station, who: post ? undefined : rollerId });
  },
);

export function drop(t: Table, batch: readonly Conflict[], why: Dropping): void {
  for (const conflict of batch) {
    closeOrder(t, conflict);
    Object.assign(conflict, { stage: 'dropped', closed: true });
  }
  const [first] = batch;
  if (first) t.tell(dropped, 'table', { ...headingOf(first), rollerIds: batch.map(({ rollerId }) => rollerId), why });
}

export const cancel = move('a conflict’s cancelling', 'undoable', (t, batchId: number) => {
  gm(t, 'cancel a conflict');
  drop(t, unrolledIn(t, batchId), 'cancelled');
});

/** A roll goes with its post to whoever works that now, and is dropped if nobody can make it. */
export function followRollers(t: Table): void {
  const unrolled = t.all(conflicts).filter(isUnrolled);
  if (unrolled.length === 0) return;
  const members = crew(t);
  for (const conflict of unrolled) {
    const post = conflict.post && postOf(t, conflict.post);
    const roller = post ? keeperOf(post, members) : members.find(({ id }) => id === conflict.rollerId);
    if (!roller || !members.some(({ id }) => id === conflict.rollerId)) drop(t, [conflict], 'gone');
    else if (post?.failed) drop(t, [conflict], 'failed');
    else if (roller.id !== conflict.rollerId) {
      closeOrder(t, conflict);
      Object.assign(conflict, { rollerId: roller.id, stage: 'asked', approachId: null, claims: [] });
      t.tell(passedOn, 'table', { ...headingOf(conflict), batchId: conflict.batchId, rollerId: roller.id });
    }
  }
}
