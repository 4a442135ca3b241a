import { cast, dossiers, introduced } from '../../engine/cast.ts';
import {
  addNpc,
  checkRoomInCast,
  discardNpc,
  editNpc,
  npcRetired,
  ownNpc,
  type Particulars,
  retireNpc,
} from '../../engine/casting.ts';
import { type Character, characters, MAX_NAME, writtenOut } from '../../engine/characters.ts';
import { gm } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { textField } from '../kit/fields.ts';
import { bold, joined, type Md, md, quote, small } from '../kit/markdown.ts';
import { named, optional, text } from '../kit/options.ts';
import { command, form, group, on, type Part, telling } from '../kit/parts.ts';
import { storedPicture } from '../kit/uploads.ts';
import { choosePortrait, portraitOptions } from './portraits.ts';
import { speakAs } from './say.ts';

/** A `characterId` of 0 is a new NPC. */
const describeNpc = control('edit-npc', { characterId: id });
const confirmDiscard = control('discard-npc', { characterId: id });

const DESCRIPTION = { max: 2000, passage: true };
const NOTES = { max: 4000, passage: true };

/** The cast first, so that of two with one name the retired one is not taken. */
function everyNpc(seen: Seen): Character[] {
  return [...cast(seen), ...writtenOut(seen, 'npc')];
}

function ownCast(seen: Seen): Character[] {
  gm(seen, 'change the cast');
  return cast(seen);
}

function dossierOf(seen: Seen, characterId: number): { description: string; notes: string } {
  const dossier = seen.find(dossiers, characterId);
  return { description: seen.prose(dossier?.descriptionId), notes: seen.prose(dossier?.notesId) };
}

function npcCard(seen: Seen, characterId: number): Card {
  const { name, pronouns, fate } = seen.get(characters, characterId);
  const { description, notes } = dossierOf(seen, characterId);
  const standing = fate === 'draft' ? 'hidden until first heard' : fate === 'retired' && 'retired';
  const mayChange = seen.viewer.gm && fate !== 'retired';
  return {
    tone: seen.viewer.gm ? 'secret' : 'plain',
    title: md`${name}`,
    lines: [
      small(joined(['NPC', pronouns, standing], ' · ')),
      quote(description),
      notes && md`**Your notes**`,
      quote(notes),
    ],
    buttons: mayChange ? [speakAs(`Speak as ${name}`, characterId), describeNpc.button('Edit', { characterId })] : [],
  };
}

function castCard(seen: Seen): Card {
  const npcs = everyNpc(seen);
  const row = (label: string, fate: Character['fate']): Md[] => {
    const names = npcs.flatMap((npc) => (npc.fate === fate ? npc.name : []));
    return names.length > 0
      ? [bold(label), ...names.sort((a, b) => a.localeCompare(b)).map((name) => md`- ${name}`)]
      : [];
  };
  const lines = [...row('In the story', 'active'), ...row('Not yet met', 'draft'), ...row('Retired', 'retired')];
  return {
    title: md`The cast`,
    lines: lines.length > 0 ? lines : [md`The table has met no NPCs yet.`],
    next: lines.length > 0 && md`-# \`/npc show\` says more about any of them.`,
    buttons: [seen.viewer.gm && describeNpc.button('Add an NPC', { characterId: 0 }, 'primary')],
  };
}

async function show(ctx: Context, npc: Character | undefined): Promise<void> {
  const { seen } = ctx;
  if (!npc) return ctx.show(castCard(seen));
  const card = { ...npcCard(seen, npc.id), portrait: storedPicture(seen, npc.portraitId, `Portrait of ${npc.name}`) };
  if (card.portrait) await ctx.defer();
  await ctx.show(card);
}

const add = (ctx: Context, particulars: Particulars): Promise<void> => ctx.play(addNpc, particulars, npcCard);

export const npcParts: Part[] = [
  group('npc', 'The GM’s cast'),
  command({
    name: 'npc add',
    description: 'GM: add an NPC, hidden until they first speak',
    help: 'Without a name it opens a form. The players see the description once they have met the NPC, and never the notes.',
    options: {
      name: optional(text('Their name', { max: MAX_NAME })),
      description: optional(text('What the players may know', DESCRIPTION)),
      notes: optional(text('What only you know', NOTES)),
    },
    run(ctx, { name, ...rest }) {
      if (name || rest.description || rest.notes) return add(ctx, { name: name ?? '', ...rest });
      return ctx.open(describeNpc.address({ characterId: 0 }));
    },
  }),
  command({
    name: 'npc edit',
    description: 'GM: change an NPC’s name, description or your private notes',
    options: { who: named('Which NPC', ownCast) },
    run: (ctx, { who }) => ctx.open(describeNpc.address({ characterId: who.id })),
  }),
  form(describeNpc, {
    fields: {
      name: textField('Name', { max: MAX_NAME }),
      pronouns: textField('Pronouns', { max: 40, optional: true }),
      description: textField('Description', {
        ...DESCRIPTION,
        optional: true,
        description: 'What the players may know.',
      }),
      notes: textField('Private notes', { ...NOTES, optional: true, description: 'What only you know.' }),
    },
    open({ seen }, { characterId }) {
      if (characterId === 0) {
        gm(seen, 'add an NPC');
        checkRoomInCast(seen);
        return { title: 'A new NPC' };
      }
      const { name, pronouns } = ownNpc(seen, characterId, 'change an NPC');
      const values = { name, pronouns, ...dossierOf(seen, characterId) };
      return {
        title: name,
        fields: Object.fromEntries(Object.entries(values).map(([key, value]) => [key, { value }])),
      };
    },
    submit(ctx, { characterId }, values) {
      if (characterId === 0) return add(ctx, values);
      // A GM who took over by force is shown empty fields, and leaving them empty must not wipe what is there.
      const shown = dossierOf(ctx.seen, characterId);
      const changed = (key: keyof typeof shown): string | undefined =>
        values[key] === shown[key] ? undefined : values[key];
      const input = { ...values, characterId, description: changed('description'), notes: changed('notes') };
      return ctx.play(editNpc, input, (seen) => npcCard(seen, characterId));
    },
  }),
  command({
    name: 'npc show',
    description: 'See an NPC, or the whole cast',
    options: { who: optional(named('Which NPC', everyNpc)) },
    run: (ctx, { who }) => show(ctx, who),
  }),
  command({ name: 'npc list', description: 'See the whole cast', run: (ctx) => show(ctx, undefined) }),
  command({
    name: 'npc portrait',
    description: 'GM: give an NPC a picture',
    options: { who: named('Which NPC', ownCast), ...portraitOptions },
    run: (ctx, { who, ...choice }) => choosePortrait(ctx, who, choice),
  }),
  command({
    name: 'npc retire',
    description: 'GM: take an NPC out of the story',
    help: 'One whom the table never met is discarded instead, with your notes, and nobody hears of it.',
    options: { who: named('Which NPC', ownCast) },
    run(ctx, { who }) {
      if (who.fate !== 'draft') return ctx.play(retireNpc, who.id);
      return ctx.show({
        tone: 'mixed',
        lines: [md`The table never met ${bold(who.name)}. Discard them and your notes for good?`],
        buttons: [confirmDiscard.button('Discard', { characterId: who.id }, 'danger')],
      });
    },
  }),
  on(confirmDiscard, (ctx, { characterId }) => ctx.play(discardNpc, characterId, castCard)),
  telling(introduced, ({ characterId }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} enters the story.`, quote(dossierOf(seen, characterId).description)],
  })),
  telling(npcRetired, ({ characterId }, seen) => ({ lines: [md`${bold(seen.name(characterId))} leaves the story.`] })),
];
