import type { Dice } from '../../engine/dice.ts';
import type { Seen } from '../../engine/seen.ts';
import {
  dealSparks,
  FEWEST_SYNONYMS,
  MAX_SYNONYM_TEXT,
  noteSynonyms,
  promptsOf,
  type Spark,
} from '../../games/after-the-end/prompts.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { control } from '../kit/control.ts';
import { type Field, textField } from '../kit/fields.ts';
import { bold, joined, type Md, md, type Nothing, quote } from '../kit/markdown.ts';
import { command, form, on, type Part } from '../kit/parts.ts';
import { openPrompts } from './controls.ts';

const synonymsForm = control('synonyms', {});

function sparkLines({ prompts, station, hook }: Spark, seen: Seen): (Md | Nothing)[] {
  return [
    md`✨ ${joined(prompts.map(bold), ' + ')}, at ${station}`,
    hook && md`-# Hook it to ${seen.name(hook.characterId)}’s ${hook.question}:`,
    hook && quote(hook.answer),
  ];
}

function promptsCard(seen: Seen, dice: Dice): Card {
  const words = promptsOf(seen).flatMap(({ word, others = [] }) => [
    md`${bold(word)}: ${others.join(', ') || 'I know no synonyms for this one'}`,
    others.length < FEWEST_SYNONYMS && md`-# Add your own, to make three or more.`,
  ]);
  return {
    tone: 'secret',
    title: md`Prompts`,
    lines: [...words, md`\n**Sparks**`, ...dealSparks(seen, dice).flatMap((spark) => sparkLines(spark, seen))],
    next: md`-# Only you see this. The first spark is for whoever has had least of the spotlight.`,
    buttons: [openPrompts.button('Deal again', {}, 'primary'), synonymsForm.button('Change synonyms', {})],
  };
}

function note(ctx: Context, lists: string[]): Promise<void> {
  return ctx.play(noteSynonyms, lists, (seen) => promptsCard(seen, ctx.services.play.dice));
}

async function prompts(ctx: Context): Promise<void> {
  const known = promptsOf(ctx.seen);
  if (known.every(({ others }) => others)) return ctx.show(promptsCard(ctx.seen, ctx.services.play.dice));
  await ctx.defer();
  const { synonymsOf } = await import('../../play/thesaurus.ts');
  const lists = await Promise.all(
    known.map(async ({ word, others }) => (others ?? (await synonymsOf(word))).join(', ')),
  );
  return note(ctx, lists);
}

const list = (label: string): Field<string> =>
  textField(label, {
    max: MAX_SYNONYM_TEXT,
    passage: true,
    optional: true,
    description: 'Three or more, with commas between.',
  });

export const promptParts: Part[] = [
  command({
    name: 'prompts',
    description: 'EM: synonyms for the End words, and sparks for the next situation',
    help: 'Only you see them. A spark is two or three prompts, a station, and one of the crew’s answers to hook them to.',
    elsewhere: 'The MC’s ideas are in /moves and /danger.',
    run: prompts,
  }),
  on(openPrompts, prompts),
  form(synonymsForm, {
    fields: { first: list('First word'), second: list('Second word'), third: list('Third word') },
    open({ seen }) {
      const [first, second, third] = promptsOf(seen).map(({ word, others }) => ({
        label: word,
        value: others?.join(', '),
      }));
      return { title: 'Synonyms', fields: { first, second, third } };
    },
    submit: (ctx, _, { first, second, third }) => note(ctx, [first, second, third]),
  }),
];
