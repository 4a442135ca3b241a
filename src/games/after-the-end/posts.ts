import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { gm, gmSeat, isPresent } from '../../engine/seats.ts';
import type { Asker, Table } from '../../engine/table.ts';
import type { Need, Step } from '../../engine/waits.ts';
import { actor, checkAble, crew, type Member, memberOf, type StandingStance } from './crew.ts';
import { launchedShip, type Post, type PostName, plannedShip, postOf, posts, shipOf } from './ship.ts';
import { assignInDraft } from './shipyard.ts';

export const postsTaken = event<{ names: PostName[]; characterId: number; giverId: number | null }>('posts-taken');
export const postClaimed = event<{ name: PostName; claimantId: number; holderId: number }>('post-claimed');
export const claimAnswered = event<{ name: PostName; claimantId: number; holderId: number | null; allowed: boolean }>(
  'claim-answered',
);
export const actingNamed = event<{ names: PostName[]; characterId: number | null }>('acting-holder-named');
export const postsVacated = event<{ names: PostName[]; characterId: number }>('posts-vacated');
export const ordersLeft = event<{ characterId: number; stance: StandingStance | null; deputyId: number | null }>(
  'standing-orders-left',
  { fleeting: true },
);
export const loadSet = event<{ lightLoad: boolean }>('station-load-set');

/** Its subject is the post. */
export const judgingMutiny: Step = { name: 'judge-mutiny' };

function handTo(post: Post, holderId: number | null): void {
  Object.assign(post, { holderId, actingId: null, claimantId: null });
}

/** Takes, claims or gives away posts, as the mover may. With no `characterId` it means the mover's own character. */
export const assignPosts = move(
  'a change of posts',
  'undoable',
  (t, { names, characterId }: { names: readonly PostName[]; characterId?: number | undefined }) => {
    if (names.length === 0) refuse('You picked no post.', 'Pick at least one.');
    const { stage } = plannedShip(t);
    if (stage === 'launched' && t.seat?.role === 'gm') return nameActing(t, names, characterId ?? null);
    if (stage === 'draft') return assignInDraft(t, names, characterId ?? actor(t, 'hold a post').id);
    const mover = actor(t, 'hold a post');
    if (characterId === undefined || characterId === mover.id) return take(t, names, mover);

    const heir = checkAble(memberOf(t, characterId));
    for (const post of names.map((name) => postOf(t, name))) {
      if (post.holderId !== mover.id)
        refuse(`${post.name} is not yours to give.`, `${heir.name} can ask for it themselves.`);
      handTo(post, heir.id);
    }
    t.tell(postsTaken, 'table', { names: [...names], characterId, giverId: mover.id });
  },
);

function take(t: Table, names: readonly PostName[], taker: Member): void {
  const taken: PostName[] = [];
  for (const post of names.map((name) => postOf(t, name))) {
    const { name, holderId, claimantId } = post;
    if (holderId === taker.id) refuse(`${taker.name} holds ${name} already.`, 'To give it away, name who gets it.');
    if (claimantId !== null) refuse(`A claim to ${name} is before the EM already.`, 'Wait for their answer.');
    if (holderId === null) {
      handTo(post, taker.id);
      taken.push(name);
    } else {
      post.claimantId = taker.id;
      t.tell(postClaimed, 'table', { name, claimantId: taker.id, holderId });
    }
  }
  if (taken.length > 0) t.tell(postsTaken, 'table', { names: taken, characterId: taker.id, giverId: null });
}

function nameActing(t: Table, names: readonly PostName[], characterId: number | null): void {
  if (characterId !== null) checkAble(memberOf(t, characterId));
  for (const post of names.map((name) => postOf(t, name))) {
    const actingId = characterId === post.holderId ? null : characterId;
    if (actingId === post.actingId) refuse(`That changes nothing at ${post.name}.`, 'Name someone else to act there.');
    post.actingId = actingId;
  }
  t.tell(actingNamed, 'table', { names: [...names], characterId });
}

/** Unlike `assignPosts`, it never turns into a mutiny because someone else was quicker. */
export const takeCommand = move('a new commander', 'undoable', (t) => {
  launchedShip(t);
  const taker = actor(t, 'take Command');
  const { holderId } = postOf(t, 'Command');
  if (holderId !== null) {
    refuse(`${memberOf(t, holderId).name} has Command now.`, 'To take it from them, use /ship assign. The EM decides.');
  }
  take(t, ['Command'], taker);
});

export const answerClaim = move(
  'a ruling on a mutiny',
  'undoable',
  (t, { name, claimantId, allow }: { name: PostName; claimantId: number; allow: boolean }) => {
    gm(t, 'decide a mutiny');
    const post = postOf(t, name);
    if (post.claimantId !== claimantId) refuseStale('That claim is no longer open.');
    t.tell(claimAnswered, 'table', { name, claimantId, holderId: post.holderId, allowed: allow });
    if (allow) handTo(post, checkAble(memberOf(t, claimantId)).id);
    post.claimantId = null;
  },
);

export function awayMember(asker: Asker): Member {
  const member = actor(asker, 'leave standing orders');
  if (isPresent(member.seat)) refuse('You are not marked away.', 'Use /away first.');
  return member;
}

export const leaveOrders = move(
  'standing orders',
  'final',
  (t, { stance, deputyId }: { stance: StandingStance | null; deputyId: number | null }) => {
    const { id, sheet } = awayMember(t);
    if (deputyId === id) refuse('You cannot lend your posts to yourself.', 'Pick someone else.');
    if (deputyId !== null) checkAble(memberOf(t, deputyId));
    Object.assign(sheet, { standingStance: stance, deputyId });
    t.tell(ordersLeft, 'table', { characterId: id, stance, deputyId });
  },
);

export const setLoad = move('the small-crew setting', 'undoable', (t, lightLoad: boolean) => {
  gm(t, 'change the small-crew setting');
  const ship = shipOf(t);
  if (ship.lightLoad === lightLoad) refuse(`It is ${lightLoad ? 'on' : 'off'} already.`, 'See /campaign settings.');
  ship.lightLoad = lightLoad;
  t.tell(loadSet, 'table', { lightLoad });
});

/** Gives the posts that fell vacant. */
export function vacate(t: Table, characterId: number): PostName[] {
  const held = t.all(posts).filter(({ holderId }) => holderId === characterId);
  for (const post of held) Object.assign(post, { holderId: null, claimantId: null });
  return shipOf(t).stage === 'launched' ? held.map(({ name }) => name) : [];
}

export function settlePosts(t: Table): void {
  const members = crew(t);
  const isGone = (id: number | null): id is number => id !== null && !members.some((member) => member.id === id);
  for (const post of t.all(posts)) {
    if (isGone(post.actingId)) post.actingId = null;
    if (isGone(post.claimantId)) post.claimantId = null;
    const characterId = post.holderId;
    if (!isGone(characterId)) continue;
    const names = vacate(t, characterId);
    if (names.length > 0) t.tell(postsVacated, 'table', { names, characterId });
  }
  for (const { seat, sheet } of members) {
    if (isPresent(seat)) sheet.standingStance = null;
    if (isPresent(seat) || isGone(sheet.deputyId)) sheet.deputyId = null;
  }
}

export function postNeeds(t: Table): Need[] {
  const claimed = t.all(posts).filter(({ claimantId }) => claimantId !== null);
  return claimed.map(({ id }) => ({ step: judgingMutiny, subject: id, seatId: gmSeat(t).id, aside: true }));
}
