import { type Audience, only } from './audience.ts';
import { cast, introduce } from './cast.ts';
import { type Character, characters, ownCharacter, party } from './characters.ts';
import { event } from './events.ts';
import { type Move, move } from './move.ts';
import { prose, replaceProse } from './prose.ts';
import { refuse } from './refusal.ts';
import type { Rows } from './rows.ts';
import { sceneAt } from './scenes.ts';
import { seated } from './seats.ts';
import { endTurn } from './spotlight.ts';
import type { Asker, Table } from './table.ts';

export const MAX_POST = 6000;
export const NARRATOR = 'Narrator';

/** A piece of the story. When and where it appeared is in its journal entry. */
export interface Post {
  id: number;
  seatId: number;
  /** A character, or null for the narrator and for the plain message of someone with no character. */
  speakerId: number | null;
  /** `aside` was said in a private thread; `plain` is an ordinary Discord message. */
  kind: 'said' | 'log' | 'aside' | 'plain';
  /** A log entry's. */
  number: number | null;
  sceneId: number | null;
  /** Null once deleted, and for a plain message whose text the bot was not given. */
  textId: number | null;
  state: 'posted' | 'edited' | 'deleted';
  closed: boolean;
}

export const posts: Rows<Post> = {
  name: 'posts',
  lasting: true,
  sight: (row, viewer) => (row.kind !== 'aside' || row.seatId === viewer.seatId ? row : undefined),
};

export interface OfPost {
  postId: number;
}

export const said = event<OfPost>('said', { alone: true });
export const logged = event<OfPost>('logged', { alone: true });
export const saidAside = event<OfPost>('said-aside', { alone: true, fleeting: true });
export const postedPlainly = event<OfPost>('posted-plainly', { quiet: true });
/** Brings a post's messages into line with its text, after an edit or a deletion. */
export const postRevised = event<OfPost>('post-revised', { alone: true, fleeting: true });

export interface Voice {
  speakerId: number | null;
  name: string;
}

/** Whom the asker may speak as, their usual voice first. */
export function voicesOf(asker: Asker): [Voice, ...Voice[]] {
  const seat = seated(asker);
  const voice = ({ id, name }: Character): Voice => ({ speakerId: id, name });
  if (seat.role === 'gm') return [{ speakerId: null, name: NARRATOR }, ...cast(asker).map(voice)];
  const isOwnFork = ({ kind, fate, seatId }: Character): boolean =>
    kind === 'fork' && fate === 'active' && seatId === seat.id;
  return [voice(ownCharacter(asker, 'speak')), ...asker.all(characters).filter(isOwnFork).map(voice)];
}

const audienceOf = ({ kind, seatId }: Pick<Post, 'kind' | 'seatId'>): Audience =>
  kind === 'aside' ? { ...only(seatId), here: true } : 'table';

function checkLength(text: string): void {
  if (!text) refuse('A post needs some words.', 'Write something, or use Delete post in its menu.');
  if (text.length > MAX_POST) refuse(`That is ${text.length} characters long.`, `Shorten it to ${MAX_POST}.`);
}

function addPost(t: Table, kind: Post['kind'], speakerId: number | null, text: string): Post {
  const seat = seated(t);
  const textId = text ? t.write(text, audienceOf({ kind, seatId: seat.id })) : null;
  const sceneId = sceneAt(t, t.place)?.id ?? null;
  if (kind !== 'aside') endTurn(t, seat);
  const fresh = { number: null, state: 'posted', closed: true } as const;
  return t.add(posts, { ...fresh, seatId: seat.id, speakerId, kind, sceneId, textId });
}

export interface Speech {
  speakerId: number | null;
  text: string;
}

function speak(t: Table, kind: Post['kind'], { speakerId, text }: Speech): Post {
  if (!voicesOf(t).some((voice) => voice.speakerId === speakerId)) {
    refuse('You can no longer speak as them.', 'Choose another voice.');
  }
  checkLength(text);
  if (speakerId !== null && kind !== 'aside') introduce(t, t.get(characters, speakerId));
  return addPost(t, kind, speakerId, text);
}

export const say = move('a post', 'final', (t, speech: Speech) => {
  const post = speak(t, t.place?.aside ? 'aside' : 'said', speech);
  t.tell(post.kind === 'aside' ? saidAside : said, audienceOf(post), { postId: post.id });
});

export const writeLog = move('a log entry', 'final', (t, speech: Speech) => {
  if (t.place?.aside) refuse('A log entry is for the whole table.', 'Write it in the campaign’s channel.');
  const [last] = t.history(posts, { kind: 'log' }, 1);
  const post = speak(t, 'log', speech);
  post.number = (last?.number ?? 0) + 1;
  t.tell(logged, 'table', { postId: post.id });
});

/** Gives the post's id. `text` is empty if the bot was not given it. */
export const postPlainly = move('a post', 'final', (t, text: string) => {
  const speakerId = party(t).find(({ seatId }) => seatId === t.seat?.id)?.id ?? null;
  const { id } = addPost(t, 'plain', speakerId, text);
  t.tell(postedPlainly, 'table', { postId: id });
  return id;
});

/** Someone who has left the table is still the author of their posts. */
export function checkAuthor({ seat }: Pick<Asker, 'seat'>, post: Post): void {
  if (post.seatId !== seat?.id) refuse('Only its author can change a post.', 'See Who wrote this in the same menu.');
  if (post.state === 'deleted') refuse('That post has been deleted.', 'Write a new one with /say.');
}

/** With `text` null, it deletes the post. */
export const revisePost: Move<OfPost & { text: string | null }> = {
  name: 'a change to a post',
  policy: 'final',
  afterEnd: true,
  rule(t, { postId, text }) {
    const post = t.get(posts, postId);
    checkAuthor(t, post);
    if (text !== null) checkLength(text);
    const textId = replaceProse(t, post.textId, text ?? '', audienceOf(post));
    if (text !== null && textId === post.textId) return;
    Object.assign(post, { textId, state: text === null ? 'deleted' : 'edited' });
    t.tell(postRevised, audienceOf(post), { postId });
  },
};

/** A post's message was changed on Discord itself. With `text` empty, nothing of it is left. */
export const followMessage: Move<OfPost & { text: string }> = {
  name: 'a change to a message',
  policy: 'final',
  afterEnd: true,
  rule(t, { postId, text }) {
    const post = t.get(posts, postId);
    const textId = replaceProse(t, post.textId, text, 'table');
    if (text && textId === post.textId) return;
    // Nobody makes this move, but the words are still their author's.
    if (textId !== null) t.get(prose, textId).seatId = post.seatId;
    Object.assign(post, { textId, state: text ? 'edited' : 'deleted' });
  },
};
