import { type Audience, only } from '../../engine/audience.ts';
import { type Character, ownCharacter } from '../../engine/characters.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { prose } from '../../engine/prose.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader, Rows } from '../../engine/rows.ts';
import { gm, gmSeat } from '../../engine/seats.ts';
import type { Table } from '../../engine/table.ts';
import { fold } from '../../engine/text.ts';
import type { VirtueText } from './samples.ts';
import { inParty, type PlayerCharacter } from './sheets.ts';

export const MAX_VIRTUE = 40;
export const MAX_VIRTUE_NOTE = 200;
export const SLOTS = [0, 1, 2] as const;
export const SECRET_SLOT = 2;

/** All of a card's words are prose, whose audience is kept in step with who may see the card. */
export interface Wording {
  nameId: number;
  suitsId: number | null;
  gratesId: number | null;
}

export interface VirtueCard extends Wording {
  id: number;
  characterId: number;
  seatId: number;
  slot: number;
  faceUp: boolean;
  /** The seat of the MC who has asked for it. */
  shownTo: number | null;
}

export const virtueCards: Rows<VirtueCard> = {
  name: 'virtue_cards',
  lasting: true,
  sight: (row, { seatId }) =>
    row.faceUp || (seatId !== null && [row.seatId, row.shownTo].includes(seatId)) ? row : undefined,
};

type Shown = Wording & { characterId: number };

export const secretShown = event<Shown>('secret-virtue-shown', { direct: true });
export const secretAsked = event<{ characterId: number }>('secret-virtue-asked');
export const secretRevealed = event<Shown>('secret-virtue-revealed');

export function cardsOf(r: Reader, characterId: number): VirtueCard[] {
  return r
    .all(virtueCards)
    .filter((card) => card.characterId === characterId)
    .sort((a, b) => a.slot - b.slot);
}

export function wordsOn({ nameId, suitsId, gratesId }: Wording, read: (id: number | null) => string): VirtueText {
  return { name: read(nameId), suits: read(suitsId), grates: read(gratesId) };
}

export function textOf(t: Table, card: Wording): VirtueText {
  return wordsOn(card, (id) => t.prose(id));
}

function audienceOf({ faceUp, seatId, shownTo }: Pick<VirtueCard, 'faceUp' | 'seatId' | 'shownTo'>): Audience {
  if (faceUp) return 'table';
  return shownTo === null ? only(seatId) : only(seatId, shownTo);
}

function turn(t: Table, card: VirtueCard, to: Partial<Pick<VirtueCard, 'faceUp' | 'shownTo'>>): Shown {
  const { characterId, nameId, suitsId, gratesId } = Object.assign(card, to);
  for (const id of [nameId, suitsId, gratesId]) {
    const words = t.find(prose, id ?? 0);
    if (words) words.audience = audienceOf(card);
  }
  return { characterId, nameId, suitsId, gratesId };
}

/** A secret slot that takes another virtue goes face down again, even for an MC who had asked. */
export function writeCard(
  t: Table,
  { id: characterId, seatId }: PlayerCharacter,
  slot: number,
  text: VirtueText,
): void {
  const card = cardsOf(t, characterId).find((each) => each.slot === slot);
  const kept = card && fold(textOf(t, card).name) === fold(text.name) ? card : undefined;
  const sight = { seatId, faceUp: kept?.faceUp ?? slot !== SECRET_SLOT, shownTo: kept?.shownTo ?? null };
  // Words that leave the card must not stay lent to the MC.
  if (card) turn(t, card, { shownTo: null });
  const write = (id: number | null | undefined, words: string): number | null =>
    t.rewrite(id ?? null, words, only(seatId));
  const firstId = t.nextId;
  const wording = {
    nameId: write(kept?.nameId, text.name) ?? refuse('A virtue needs a name.', 'Try “Hope”.'),
    suitsId: write(kept?.suitsId, text.suits),
    gratesId: write(kept?.gratesId, text.grates),
  };
  // Later ids show in buttons, so how many were used must not tell what was written.
  t.nextId = firstId + Object.keys(wording).length;
  turn(t, card ? Object.assign(card, wording) : t.add(virtueCards, { characterId, slot, ...sight, ...wording }), sight);
}

export function checkDistinct(t: Table, characterId: number): void {
  const names = cardsOf(t, characterId).map((card) => textOf(t, card).name);
  const twice = names.find((name, at) => name && names.slice(0, at).some((other) => fold(other) === fold(name)));
  if (twice) refuse(`“${twice}” would be on two cards.`, 'Choose three different virtues.');
}

function secretOf(t: Table, { id }: Character): VirtueCard {
  return cardsOf(t, id).find(({ slot }) => slot === SECRET_SLOT) ?? refuseStale('That card is not written yet.');
}

export const askSecret = move('a request for a secret virtue', 'final', (t, characterId: number) => {
  const mc = gm(t, 'ask for a secret virtue');
  const character = inParty(t, characterId);
  const card = secretOf(t, character);
  if (card.faceUp) refuse(`${character.name} has shown that virtue to everyone.`, 'Read it with /virtue show.');
  if (card.shownTo !== mc.id) t.tell(secretAsked, only(card.seatId), { characterId });
  t.tell(secretShown, only(mc.id), turn(t, card, { shownTo: mc.id }));
});

/** `nameId` pins the virtue that its player was looking at, so that an old button cannot show a newer secret. */
export const revealSecret = move('a virtue’s revealing', 'final', (t, nameId: number) => {
  const card = secretOf(t, ownCharacter(t, 'reveal a virtue'));
  if (card.faceUp) refuse('Your third virtue is face up already.', 'See it with /virtue show.');
  if (card.nameId !== nameId) refuse('That is not your secret virtue now.', 'Use /virtue reveal again.');
  t.tell(secretRevealed, 'table', turn(t, card, { faceUp: true, shownTo: null }));
});

/** What an MC asked for goes with the chair, so the next must ask afresh, even one who has sat there before. */
export function forgetAskings(t: Table): void {
  const mcId = gmSeat(t).id;
  for (const card of t.all(virtueCards)) {
    if (card.shownTo !== null && card.shownTo !== mcId) turn(t, card, { shownTo: null });
  }
}
