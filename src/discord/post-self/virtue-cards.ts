import type { Character } from '../../engine/characters.ts';
import type { Seen } from '../../engine/seen.ts';
import { cardsOf, SECRET_SLOT, type VirtueCard, type Wording, wordsOn } from '../../games/post-self/virtues.ts';
import type { Card } from '../kit/card.ts';
import { bold, joined, type Md, md, type Nothing } from '../kit/markdown.ts';
import { askVirtue, editVirtue } from './controls.ts';
import { nameIn } from './wording.ts';

export function virtueText(seen: Seen, card: Wording, aside?: Md | Nothing): Md {
  const { suits, grates } = wordsOn(card, (id) => seen.prose(id));
  const heading = joined([bold(nameIn(seen, card.nameId)), aside], ' · ');
  return joined([heading, suits && md`-# Suits: ${suits}`, grates && md`-# Grates: ${grates}`], '\n');
}

function standingOf({ slot, faceUp, shownTo }: VirtueCard, own: boolean): Md | Nothing {
  if (slot !== SECRET_SLOT) return false;
  if (faceUp) return md`revealed`;
  if (!own) return md`🔒 secret; you asked for it`;
  return shownTo === null ? md`🔒 secret, even from the MC` : md`🔒 secret; the MC has asked for it`;
}

/** Two cards face up, and a third that is face down to all who may not read it. */
export function virtuesCard(character: Character, seen: Seen): Card {
  const cards = cardsOf(seen, character.id);
  const own = character.seatId === seen.viewer.seatId;
  const editable = own && !seen.viewer.gm && character.fate !== 'retired';
  const faceDown = character.fate !== 'draft' && !cards.some(({ slot }) => slot === SECRET_SLOT);
  return {
    tone: 'secret',
    title: md`${character.name}’s virtues`,
    lines: [
      ...cards.map((card) => ({
        text: virtueText(seen, card, standingOf(card, own)),
        button: editable && editVirtue.button('Edit', { slot: card.slot }),
      })),
      faceDown && {
        text: md`🔒 One card is face down.`,
        button: seen.viewer.gm && character.fate === 'active' && askVirtue.button('Ask', { characterId: character.id }),
      },
    ],
  };
}
