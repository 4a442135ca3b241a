import { type Character, characterOf, ownCharacter } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import { listed } from '../../engine/text.ts';
import { setVirtues, virtuesChanged } from '../../games/post-self/creation.ts';
import {
  askSecret,
  cardsOf,
  MAX_VIRTUE,
  revealSecret,
  secretAsked,
  secretRevealed,
  secretShown,
} from '../../games/post-self/virtues.ts';
import type { Context } from '../context.ts';
import { bold, md } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { command, group, on, type Part, telling } from '../kit/parts.ts';
import { askVirtue, revealVirtue, showVirtues } from './controls.ts';
import { workbench } from './creation.ts';
import { virtuesCard, virtueText } from './virtue-cards.ts';
import { nameIn, partyMember, whoOrOwn } from './wording.ts';

const elsewhere = 'Its secrets are the crew’s theories: see /sheet.';

function show(ctx: Context, who?: Character): Promise<void> {
  const cards = whoOrOwn(ctx.seen, who).map((character) => virtuesCard(character, ctx.seen));
  return ctx.show(cards, { keep: true });
}

export const virtueParts: Part[] = [
  group('virtue', 'Your three virtues: two open and one secret'),
  command({
    name: 'virtue set',
    description: 'Name your two open virtues and your secret one',
    help: 'The answer is private. Add what suits and grates against each with the Edit buttons on /virtue show.',
    elsewhere,
    options: {
      first: text('An open virtue, such as hope', { max: MAX_VIRTUE }),
      second: text('Another open virtue', { max: MAX_VIRTUE }),
      secret: text('The one that only you can see', { max: MAX_VIRTUE }),
    },
    run: (ctx, { first, second, secret }) =>
      ctx.play(setVirtues, [first, second, secret], (seen) => {
        const own = characterOf(seen, seen.viewer.seatId);
        return own?.fate === 'active' ? virtuesCard(own, seen) : workbench(seen);
      }),
  }),
  telling(virtuesChanged, ({ characterId, virtueIds }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} now lives by ${listed(virtueIds.map((id) => nameIn(seen, id)))}.`],
  })),

  command({
    name: 'virtue show',
    description: 'See a character’s virtue cards, as far as they are yours to see',
    elsewhere,
    options: { who: optional(partyMember('Whose; your own if left out')) },
    run: (ctx, { who }) => show(ctx, who),
  }),
  on(showVirtues, (ctx) => show(ctx)),

  command({
    name: 'virtue ask',
    description: 'MC: get a character’s secret virtue by direct message',
    help: 'Its player is told that you asked. A new MC has to ask again.',
    elsewhere,
    options: { who: partyMember('Whose secret virtue') },
    run: (ctx, { who }) => ctx.play(askSecret, who.id),
  }),
  on(askVirtue, (ctx, { characterId }) => ctx.play(askSecret, characterId)),
  telling(secretShown, (card, seen) => ({
    tone: 'secret',
    title: md`${seen.name(card.characterId)}’s secret virtue`,
    lines: [seen.prose(card.nameId) ? virtueText(seen, card) : md`That card is face down again.`],
    next: md`Its player knows that you asked. Read it again with \`/virtue show\`.`,
  })),
  telling(secretAsked, ({ characterId }, seen) => ({
    tone: 'secret',
    lines: [md`The MC has asked for ${bold(seen.name(characterId))}’s secret virtue, and can now read it.`],
    next: md`Nobody else can.`,
    buttons: [showVirtues.button('My virtues', {})],
  })),

  command({
    name: 'virtue reveal',
    description: 'Turn your secret virtue face up for the whole table',
    elsewhere,
    run(ctx) {
      const { id } = ownCharacter(ctx.seen, 'reveal a virtue');
      const secret = cardsOf(ctx.seen, id).find(({ faceUp }) => !faceUp);
      if (!secret) refuse('All your virtues are face up.', 'Take a new secret with /virtue set.');
      return ctx.show({
        tone: 'secret',
        lines: [virtueText(ctx.seen, secret)],
        next: md`Show this card to everyone? That cannot be taken back.`,
        buttons: [revealVirtue.button('Reveal', { nameId: secret.nameId }, 'danger')],
      });
    },
  }),
  on(revealVirtue, (ctx, { nameId }) => ctx.play(revealSecret, nameId)),
  telling(secretRevealed, (card, seen) => ({
    tone: 'good',
    title: md`${seen.name(card.characterId)} reveals a secret virtue`,
    lines: [virtueText(seen, card)],
  })),
];
