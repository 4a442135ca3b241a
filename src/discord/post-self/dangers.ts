import { gm } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import {
  type Danger,
  dangers,
  liveDanger,
  MAX_DANGER_NAME,
  MAX_DANGER_TEXT,
  retireDanger,
  writeDanger,
} from '../../games/post-self/dangers.ts';
import type { Card } from '../kit/card.ts';
import { textField } from '../kit/fields.ts';
import { md } from '../kit/markdown.ts';
import { named } from '../kit/options.ts';
import { command, form, group, type Part } from '../kit/parts.ts';
import { editDanger } from './controls.ts';
import { nameIn } from './wording.ts';

const elsewhere = 'The EM has /prompts and /notes.';

const which = named('Which Danger', (seen) => {
  gm(seen, 'keep Dangers');
  return seen.all(dangers).map((danger) => ({ ...danger, name: nameIn(seen, danger.nameId) }));
});

function dangerCard({ id, nameId, ambitionId, moveIds }: Danger, seen: Seen): Card {
  return {
    tone: 'secret',
    title: md`${nameIn(seen, nameId)}`,
    lines: [
      md`**Ambition:** ${nameIn(seen, ambitionId)}`,
      md`**Moves**`,
      ...moveIds.map((moveId) => md`- ${nameIn(seen, moveId)}`),
    ],
    buttons: [editDanger.button('Edit', { dangerId: id })],
  };
}

export const dangerParts: Part[] = [
  group('danger', 'The MC’s secret Dangers'),
  command({
    name: 'danger add',
    description: 'MC: write a secret Danger: a name, an ambition and one to three moves',
    help: 'Its moves are offered to you whenever you owe one.',
    elsewhere,
    run: (ctx) => ctx.open(editDanger.address({ dangerId: 0 })),
  }),
  command({
    name: 'danger edit',
    description: 'MC: change a Danger',
    elsewhere,
    options: { name: which },
    run: (ctx, { name: danger }) => ctx.open(editDanger.address({ dangerId: danger.id })),
  }),
  form(editDanger, {
    fields: {
      name: textField('Name', { max: MAX_DANGER_NAME }),
      ambition: textField('Ambition', { max: MAX_DANGER_TEXT, placeholder: 'What it is after' }),
      first: textField('First move', { max: MAX_DANGER_TEXT, placeholder: 'Something it does to get there' }),
      second: textField('Second move', { max: MAX_DANGER_TEXT, optional: true }),
      third: textField('Third move', { max: MAX_DANGER_TEXT, optional: true }),
    },
    open({ seen }, { dangerId }) {
      gm(seen, 'keep Dangers');
      const old = dangerId === 0 ? undefined : liveDanger(seen, dangerId);
      const from = (id: number | undefined): { value: string } => ({ value: seen.prose(id) });
      const [first, second, third] = [0, 1, 2].map((at) => from(old?.moveIds[at]));
      return {
        title: 'A Danger, for your eyes only',
        fields: { name: from(old?.nameId), ambition: from(old?.ambitionId), first, second, third },
      };
    },
    submit(ctx, { dangerId }, { name, ambition, ...moves }) {
      const danger = { dangerId, name, ambition, moves: Object.values(moves).filter(Boolean) };
      return ctx.play(writeDanger, danger, (seen, id) => dangerCard(seen.get(dangers, id), seen));
    },
  }),
  command({
    name: 'danger list',
    description: 'MC: see your Dangers',
    elsewhere,
    run(ctx) {
      gm(ctx.seen, 'keep Dangers');
      const cards = ctx.seen.all(dangers).map((danger) => dangerCard(danger, ctx.seen));
      const lines = [cards.length === 0 ? md`You have no Dangers yet.` : md`-# Only you can see these.`];
      return ctx.show([
        ...cards,
        { tone: 'secret', lines, buttons: [editDanger.button('New Danger', { dangerId: 0 })] },
      ]);
    },
  }),
  command({
    name: 'danger retire',
    description: 'MC: take a Danger out of play',
    elsewhere,
    options: { name: which },
    run: (ctx, { name: danger }) =>
      ctx.play(retireDanger, danger.id, (seen) => ({
        ...dangerCard(danger, seen),
        next: md`This Danger is out of play.`,
        buttons: [],
      })),
  }),
];
