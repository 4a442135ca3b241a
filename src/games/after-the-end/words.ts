import { draw } from '../../engine/dice.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader, type Rows, sole } from '../../engine/rows.ts';
import { everyone, gm, isPresent, type Seat, seated } from '../../engine/seats.ts';
import { checkBegun } from '../../engine/spotlight.ts';
import type { Asker, Table } from '../../engine/table.ts';
import { graphemes } from '../../engine/text.ts';
import type { Need, Step } from '../../engine/waits.ts';

export const MAX_WORD = 30;
export const REMEMBERED = 3;
const FEWEST_DRAWN = 4;

/** All that the table knows of the End words. */
export interface EndWords {
  id: number;
  stage: 'giving' | 'voting' | 'chosen';
  /** New each time the table is asked for words, so that each asking has its own deadline. */
  round: number;
  /** The seats that have acted in this round or vote. */
  done: number[];
  /** The seats that ever gave words. */
  givers: number[];
  drawn: string[];
  /** Votes for each drawn word. Empty until the close, and if there was no vote. */
  counts: number[];
  chosen: string[];
  /** The words among which a lot decided. */
  tied: string[];
}

/** One sorted list in capitals, so that neither order nor spelling points to an author. */
export interface Pile {
  id: number;
  words: string[];
}

/** Kept only so that it can be changed, and deleted at the close. */
export interface Ballot {
  id: number;
  seatId: number;
  /** Places in `drawn`. */
  picks: number[];
}

export const endWords = openRows<EndWords>('end_words', { lasting: true });
export const piles: Rows<Pile> = { name: 'word_piles', lasting: true, sight: () => undefined };
export const ballots: Rows<Ballot> = {
  name: 'word_ballots',
  lasting: true,
  sight: (row, viewer) => (row.seatId === viewer.seatId ? row : undefined),
};

export const moreWordsAsked = event<null>('more-words-asked', { fleeting: true, home: true, final: true });
export const wordsDrawn = event<null>('words-drawn', { home: true, final: true });
export const wordsChosen = event<null>('words-chosen', { home: true, final: true });

export const giving: Step = { name: 'give-words', close: drawWords };
export const voting: Step = { name: 'vote-on-words', close: countVotes };

export function layOutPile(t: Table): void {
  const nothing = { done: [], givers: [], drawn: [], counts: [], chosen: [], tied: [] };
  t.add(endWords, { stage: 'giving', round: t.newId(), ...nothing });
  t.add(piles, { words: [] });
}

export function stillToAct(r: Reader): Seat[] {
  const { stage, done } = sole(r, endWords);
  return stage === 'chosen' ? [] : everyone(r).filter((seat) => isPresent(seat) && !done.includes(seat.id));
}

function asWord(typed: string): string {
  const word = typed
    .replace(/[‘’ʼ´]/g, "'")
    .normalize('NFKC')
    .replace(/[‐-―−]/g, '-');
  if (/\s/.test(word)) refuse(`“${typed}” is more than one word.`, 'Pick one, or join them with a hyphen.');
  if (graphemes(word).length > MAX_WORD) refuse(`“${typed}” is too long.`, `A word has up to ${MAX_WORD} characters.`);
  return word.toLowerCase().toUpperCase().normalize('NFC');
}

const including = (seatIds: readonly number[], id: number): number[] =>
  [...new Set([...seatIds, id])].sort((a, b) => a - b);

export function checkMayGive(asker: Asker): Seat {
  const seat = seated(asker);
  const { stage, done } = sole(asker, endWords);
  if (stage !== 'giving') refuse('The words have been drawn.', 'See them with /end-words.');
  if (done.includes(seat.id)) {
    refuse('Your words are on the pile already.', 'I do not know which are yours, so they cannot be changed.');
  }
  return seat;
}

export const giveWords = move('two End words', 'anonymous', (t, typed: readonly [string, string]) => {
  const seat = checkMayGive(t);
  const words = typed.map(asWord);
  if (words[0] === words[1]) refuse('That is the same word twice.', 'Give two different words.');
  const pile = sole(t, piles);
  pile.words = [...new Set([...pile.words, ...words])].sort();
  const state = sole(t, endWords);
  state.done = including(state.done, seat.id);
  state.givers = including(state.givers, seat.id);
});

export function checkVoteOpen(r: Reader): EndWords {
  const state = sole(r, endWords);
  return state.stage === 'voting' ? state : refuse('No vote is open.', 'See where the words stand with /end-words.');
}

export const vote = move('a ballot', 'anonymous', (t, places: readonly number[]) => {
  const seat = seated(t);
  const state = checkVoteOpen(t);
  const picks = [...new Set(places)].sort((a, b) => a - b);
  if (picks.some((place) => state.drawn[place] === undefined)) refuseStale('That word is not on the ballot.');
  if (picks.length > REMEMBERED) refuse('That is more than three words.', 'Pick up to three.');
  const ballot = t.all(ballots).find(({ seatId }) => seatId === seat.id);
  if (ballot) ballot.picks = picks;
  else t.add(ballots, { seatId: seat.id, picks });
  state.done = including(state.done, seat.id);
});

export const closeWords = move('the close of a step of the End words', 'final', (t, round: number) => {
  gm(t, 'close this step');
  checkBegun(t);
  const state = sole(t, endWords);
  if (state.stage === 'chosen' || state.round !== round) refuseStale('That step has closed.');
  if (state.stage === 'voting') return countVotes(t);
  if (state.done.length === 0) refuse('There are too few words to draw from.', 'Give yours with /end-words.');
  drawWords(t);
});

function drawWords(t: Table): void {
  const state = sole(t, endWords);
  const pile = sole(t, piles);
  // Asking again would be no use, so the waits fall overdue and go to the EM.
  if (state.done.length === 0) return;
  Object.assign(state, { done: [], round: t.newId() });
  const { words } = pile;
  if (words.length < REMEMBERED) {
    t.tell(moreWordsAsked, 'table', null);
    return;
  }

  const count = Math.max(state.givers.length, FEWEST_DRAWN);
  state.drawn = words.length <= count ? words : draw(t.dice, words, count).sort();
  pile.words = [];
  state.stage = 'voting';
  if (state.drawn.length === REMEMBERED) choose(t, state.drawn);
  else t.tell(wordsDrawn, 'table', null);
}

function countVotes(t: Table): void {
  const state = sole(t, endWords);
  const cast = t.all(ballots).filter(({ seatId }) => everyone(t).some(({ id }) => id === seatId));
  state.counts = state.drawn.map((_, place) => cast.filter(({ picks }) => picks.includes(place)).length);
  t.remove(ballots, ...t.all(ballots));

  const cut = state.counts.toSorted((a, b) => b - a)[REMEMBERED - 1] ?? 0;
  const above = state.drawn.filter((_, place) => (state.counts[place] ?? 0) > cut);
  const level = state.drawn.filter((_, place) => state.counts[place] === cut);
  const room = REMEMBERED - above.length;
  if (level.length > room) state.tied = level;
  choose(t, [...above, ...(level.length > room ? draw(t.dice, level, room) : level)]);
}

function choose(t: Table, chosen: string[]): void {
  Object.assign(sole(t, endWords), { stage: 'chosen', done: [], chosen });
  t.tell(wordsChosen, 'table', null);
}

export function settleWords(t: Table): void {
  const { stage, done } = sole(t, endWords);
  if (t.campaign.phase !== 'playing' || done.length === 0 || stillToAct(t).length > 0) return;
  if (stage === 'giving') drawWords(t);
  else countVotes(t);
}

export function wordNeeds(t: Table): Need[] {
  const { stage, round } = sole(t, endWords);
  return stillToAct(t).map(({ id }) => ({ step: stage === 'giving' ? giving : voting, subject: round, seatId: id }));
}
