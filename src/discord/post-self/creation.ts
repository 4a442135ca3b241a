import { characterOf, characters, MAX_NAME, MAX_PRONOUNS } from '../../engine/characters.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { player } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, listed } from '../../engine/text.ts';
import {
  type Arrival,
  arrived,
  arrivedQuietly,
  checkUnlocked,
  describe,
  MAX_DESCRIPTION,
  ownSheet,
  renamed,
  setSpread,
  spreadChanged,
  uploading,
  writeVirtue,
} from '../../games/post-self/creation.ts';
import { SAMPLE_VIRTUES, sampleCalled, type VirtueText } from '../../games/post-self/samples.ts';
import { sheets, statLocks } from '../../games/post-self/sheets.ts';
import { STATS } from '../../games/post-self/stats.ts';
import { cardsOf, MAX_VIRTUE, MAX_VIRTUE_NOTE, SECRET_SLOT, SLOTS, wordsOn } from '../../games/post-self/virtues.ts';
import type { Context } from '../context.ts';
import { createCharacter, quickCharacter, showSheet } from '../controls.ts';
import type { Button, Card } from '../kit/card.ts';
import { oneOf } from '../kit/control.ts';
import { pickOne, pickOneOrNone, textField } from '../kit/fields.ts';
import { bold, joined, type Md, md, type Nothing, quote } from '../kit/markdown.ts';
import { form, on, owing, type Part, telling } from '../kit/parts.ts';
import { editProfile, editSheet, editSpread, editVirtue } from './controls.ts';
import { nameIn, STAT_USES, spreadLine } from './wording.ts';

const SLOT_NAMES = ['First virtue', 'Second virtue', 'Secret virtue'];

/** The pieces of the viewer's character, each with the button that fills or changes it. */
export function workbench(seen: Seen): Card {
  const { id, name, pronouns, fate } = ownSheet(seen);
  const sheet = seen.get(sheets, id);
  const cards = cardsOf(seen, id);
  const locked = seen.find(statLocks, id) !== undefined;
  const pieces: { label: string; done: Md | Nothing; button: Button }[] = [
    { label: 'Name', done: joined([name, pronouns], ' · '), button: editProfile.button('Name', {}) },
    { label: 'Stats', done: sheet.strong && spreadLine(sheet), button: editSpread.button('Stats', {}) },
    ...SLOT_NAMES.map((label, slot) => {
      const card = cards.find((each) => each.slot === slot);
      return { label, done: card && md`${nameIn(seen, card.nameId)}`, button: editVirtue.button(label, { slot }) };
    }),
  ];
  const next = pieces.find(({ done }) => !done);
  return {
    tone: next ? 'ask' : 'plain',
    title: md`${name}${fate === 'draft' && ', so far'}`,
    lines: pieces.map(({ label, done }) => (done ? md`✓ **${label}:** ${done}` : md`○ ${label}`)),
    next: next
      ? md`-# This draft is kept. ${name} joins the story once all five are in.`
      : locked && md`-# The stats are locked. The MC can unlock them.`,
    buttons: pieces.map(
      (piece) =>
        !(locked && piece.label === 'Stats') && { ...piece.button, style: piece === next ? 'primary' : 'secondary' },
    ),
  };
}

export function edit(ctx: Context): Promise<void> {
  return ctx.show(workbench(ctx.seen), { keep: true });
}

export function create(ctx: Context): Promise<void> {
  return characterOf(ctx.seen, ctx.seen.viewer.seatId) ? edit(ctx) : ctx.open(editProfile.address({}));
}

function arrivalCard({ characterId, descriptionId, virtueIds, ...spread }: Arrival, seen: Seen): Card {
  return {
    tone: 'good',
    title: md`${seen.name(characterId)} joins the story`,
    lines: [
      quote(seen.prose(descriptionId)),
      spreadLine(spread),
      md`**Virtues:** ${listed([...virtueIds.map((id) => nameIn(seen, id)), 'a secret'])}`,
    ],
    buttons: [showSheet.button('Sheet', { characterId })],
  };
}

function ownWords(seen: Seen, slot: number): (VirtueText & { faceUp: boolean }) | undefined {
  const card = cardsOf(seen, ownSheet(seen).id).find((each) => each.slot === slot);
  return card && { ...wordsOn(card, (id) => seen.prose(id)), faceUp: card.faceUp };
}

const stat = oneOf(STATS);
const choices = STATS.map((value) => ({ value, label: capitalised(value) }));
const sampleNames = SAMPLE_VIRTUES.map(({ name }) => name);

export const creationParts: Part[] = [
  owing(uploading, () => ({
    what: md`make a character`,
    buttons: [createCharacter.button('Make a character', {}, 'primary'), quickCharacter.button('Quick character', {})],
  })),
  on(editSheet, edit),

  form(editProfile, {
    fields: {
      name: textField('Name', { max: MAX_NAME }),
      pronouns: textField('Pronouns', { max: MAX_PRONOUNS, optional: true, placeholder: 'she/her, ey/em, they/them…' }),
      description: textField('Description', {
        max: MAX_DESCRIPTION,
        passage: true,
        optional: true,
        placeholder: 'Who were you before uploading, and how do you look now?',
      }),
    },
    open({ seen }) {
      const own = characterOf(seen, player(seen, 'have a character').id);
      const description = { value: own && seen.prose(seen.get(sheets, own.id).descriptionId) };
      return {
        title: 'Who are you?',
        fields: { name: { value: own?.name }, pronouns: { value: own?.pronouns }, description },
      };
    },
    submit: (ctx, _, values) => ctx.play(describe, values, workbench),
  }),

  form(editSpread, {
    fields: {
      strong: pickOne('Best, at +2', stat, {
        choices: choices.map((choice) => ({ ...choice, description: STAT_USES[choice.value] })),
      }),
      even: pickOne('Middling, at 0', stat, { choices }),
      weak: pickOne('Worst, at −1', stat, { choices }),
    },
    open({ seen }) {
      const own = ownSheet(seen);
      checkUnlocked(seen, own);
      const { strong, even, weak } = seen.get(sheets, own.id);
      return {
        title: 'Stats',
        intro: md`Pick three different stats. The other two get **+1**. They lock at your first roll.`,
        fields: { strong: { value: strong }, even: { value: even }, weak: { value: weak } },
      };
    },
    submit: (ctx, _, spread) => ctx.play(setSpread, spread, workbench),
  }),

  form(editVirtue, {
    fields: {
      name: textField('Virtue', { max: MAX_VIRTUE, optional: true, placeholder: 'Something you live by' }),
      suits: textField('What suits it', { max: MAX_VIRTUE_NOTE, optional: true }),
      grates: textField('What grates against it', { max: MAX_VIRTUE_NOTE, optional: true }),
      sample: pickOneOrNone('Or start from a sample', oneOf(sampleNames), {
        description: 'It fills whatever you do not write yourself.',
        choices: SAMPLE_VIRTUES.map(({ name, suits }) => ({ value: name, label: name, description: suits })),
      }),
    },
    open({ seen }, { slot }) {
      const words = ownWords(seen, slot);
      const open = md`The table sees this card. When someone suits or offends it, move your Leverage toward them.`;
      return {
        title: SLOT_NAMES[slot] ?? refuseStale('There is no such card.'),
        intro: slot === SECRET_SLOT && !words?.faceUp ? md`Only you see this card, and the MC if they ask.` : open,
        fields: { name: { value: words?.name }, suits: { value: words?.suits }, grates: { value: words?.grates } },
      };
    },
    submit(ctx, { slot }, { sample, ...typed }) {
      if (!SLOTS.some((each) => each === slot)) refuseStale('There is no such card.');
      const base = sampleCalled(sample ?? '');
      const old = ownWords(ctx.seen, slot);
      const filled = (part: keyof VirtueText): string =>
        base && (!typed[part] || typed[part] === old?.[part]) ? base[part] : typed[part];
      const text = { name: filled('name'), suits: filled('suits'), grates: filled('grates') };
      if (!text.name) refuse('That card has no virtue on it.', 'Write one, or pick a sample.');
      return ctx.play(writeVirtue, { slot, ...text }, workbench);
    },
  }),

  telling(arrived, arrivalCard),
  telling(arrivedQuietly, arrivalCard),
  telling(spreadChanged, ({ characterId, ...spread }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} has new stats.`, spreadLine(spread)],
  })),
  telling(renamed, ({ characterId }, seen) => ({
    lines: [
      md`${seen.name(seen.get(characters, characterId).seatId ?? 0)}’s character now goes by ${bold(seen.name(characterId))}.`,
    ],
    buttons: [showSheet.button('Sheet', { characterId })],
  })),
];
