import { sum } from '../../engine/check.ts';
import { refuse } from '../../engine/refusal.ts';
import { openRows, type Reader, sole } from '../../engine/rows.ts';
import { isPresent } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import { crew, type Member } from './crew.ts';

export const STATIONS = [
  'Navigation',
  'Helm',
  'Engineering',
  'Communications',
  'Medical',
  'Science',
  'Computer',
  'Security',
] as const;
export const POSTS = ['Command', ...STATIONS] as const;
export const SHIP_TYPES = ['war', 'pleasure', 'commerce'] as const;
export const SHIP_SIZES = ['small', 'medium', 'large'] as const;

export type StationName = (typeof STATIONS)[number];
export type PostName = (typeof POSTS)[number];
export type ShipType = (typeof SHIP_TYPES)[number];
export type ShipSize = (typeof SHIP_SIZES)[number];

/** Where a draft starts from, in the order of `STATIONS`. */
export const SPREADS: Record<ShipType, readonly number[]> = {
  war: [3, 5, 4, 3, 2, 1, 3, 6],
  pleasure: [3, 3, 2, 6, 5, 1, 4, 3],
  commerce: [6, 3, 5, 4, 2, 1, 3, 3],
};

export interface Ship {
  id: number;
  stage: 'unplanned' | 'draft' | 'launched';
  name: string;
  type: ShipType;
  size: ShipSize;
  elaborationId: number | null;
  layoutId: number | null;
  /** New with each change to a draft's numbers or posts. An approval is of one version. */
  version: number;
  /** Seats. */
  approvals: number[];
  /** The small-crew setting: only the extra stations count against their holder. */
  lightLoad: boolean;
}

/** A station, or Command, which has no rating and takes no damage. */
export interface Post<Name = PostName> {
  id: number;
  name: Name;
  rating: number;
  /** Points that went from its rating to Resources. */
  spared: number;
  damage: number;
  failed: boolean;
  holderId: number | null;
  /** Named by the EM to work it in the holder's place. */
  actingId: number | null;
  /** Wants it from its holder, and waits for the EM's yes. */
  claimantId: number | null;
}

export type Station = Post<StationName>;

export const ships = openRows<Ship>('ships');
export const posts = openRows<Post>('ship_posts');

export function layKeel(t: Table): void {
  const blank = { name: '', elaborationId: null, layoutId: null, version: 0, approvals: [], lightLoad: false };
  t.add(ships, { stage: 'unplanned', type: 'commerce', size: 'medium', ...blank });
  const vacant = { spared: 0, damage: 0, failed: false, holderId: null, actingId: null, claimantId: null };
  for (const [place, name] of POSTS.entries())
    t.add(posts, { name, rating: SPREADS.commerce[place - 1] ?? 0, ...vacant });
}

export function shipOf(r: Reader): Ship {
  return sole(r, ships);
}

export function plannedShip(r: Reader): Ship {
  const ship = shipOf(r);
  if (ship.stage === 'unplanned')
    refuse('There is no ship yet.', 'A player drafts one with /ship create or /ship quick.');
  return ship;
}

export function launchedShip(r: Reader): Ship {
  const ship = plannedShip(r);
  if (ship.stage === 'draft') refuse('The ship has not launched yet.', 'It launches once the crew press Approve.');
  return ship;
}

export function stations(r: Reader): Station[] {
  return r.all(posts).filter((post): post is Station => post.name !== 'Command');
}

export function postOf(r: Reader, name: PostName): Post {
  const post = r.all(posts).find((each) => each.name === name);
  if (!post) throw new Error(`The ship has no ${name}`);
  return post;
}

export function resourcesOf(r: Reader): number {
  return 1 + sum(stations(r).map(({ spared }) => spared));
}

/** Who works a post now: the EM's acting holder, else the deputy of a holder who is away, else the holder. */
export function keeperOf(post: Post, members: readonly Member[]): Member | undefined {
  const find = (characterId: number | null | undefined): Member | undefined =>
    members.find(({ id }) => id === characterId);
  const holder = find(post.holderId);
  const deputy = find(holder?.sheet.deputyId);
  return find(post.actingId) ?? (deputy && isPresent(deputy.seat) && !deputy.sheet.dying ? deputy : holder);
}

/** In their own right, whoever works it for now. */
export function holdsPost(r: Reader, characterId: number): boolean {
  return r.all(posts).some(({ holderId }) => holderId === characterId);
}

export function postsKeptBy(r: Reader, characterId: number): Post[] {
  const members = crew(r);
  return r.all(posts).filter((post) => keeperOf(post, members)?.id === characterId);
}

/** What working these posts takes off each of their station rolls. Command is no station. */
export function loadCost(names: readonly PostName[], lightLoad: boolean): number {
  const held = names.filter((name) => name !== 'Command').length;
  if (held <= 1) return 0;
  return lightLoad ? held - 1 : held;
}

export function vacantPosts(r: Reader): Post[] {
  return shipOf(r).stage === 'launched' ? r.all(posts).filter(({ holderId }) => holderId === null) : [];
}

/** A ship's numbers and posts at one moment. */
export interface Roster {
  posts: Pick<Post, 'name' | 'rating' | 'holderId'>[];
  resources: number;
  lightLoad: boolean;
}

export function rosterOf(r: Reader): Roster {
  return {
    posts: r.all(posts).map(({ name, rating, holderId }) => ({ name, rating, holderId })),
    resources: resourcesOf(r),
    lightLoad: shipOf(r).lightLoad,
  };
}
