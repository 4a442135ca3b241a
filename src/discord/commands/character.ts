import {
  type Character,
  characterOf,
  characters,
  MAX_NAME,
  ownCharacter,
  party,
  retire,
  retired,
} from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import { player } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Context } from '../context.ts';
import { createCharacter, quickCharacter, showSheet } from '../controls.ts';
import { control, id } from '../kit/control.ts';
import { textField } from '../kit/fields.ts';
import { cardsIn } from '../kit/layout.ts';
import { bold, md } from '../kit/markdown.ts';
import { named, optional, text } from '../kit/options.ts';
import { command, form, group, on, type Part, telling } from '../kit/parts.ts';
import { storedPicture } from '../kit/uploads.ts';

const confirmRetire = control('retire', { characterId: id });

/** The party first, so that the living are taken before the dead of the same name. */
function withSheets(seen: Seen): Character[] {
  const finished = seen.all(characters).filter(({ kind, fate }) => kind === 'player' && fate !== 'draft');
  const inPlay = party(seen);
  return [...inPlay, ...finished.filter((character) => !inPlay.some(({ id }) => id === character.id)).reverse()];
}

async function sheet(ctx: Context, character: Character): Promise<void> {
  const { seen } = ctx;
  const [first, ...rest] = cardsIn(ctx.catalog.gameView(seen).sheet(character, seen));
  const portrait = storedPicture(seen, character.portraitId, `Portrait of ${character.name}`);
  if (portrait) await ctx.defer();
  await ctx.show([{ ...first, portrait }, ...rest], { keep: true });
}

const create = (ctx: Context): Promise<void> => ctx.catalog.gameView(ctx.seen).create(ctx);
const quick = (ctx: Context, { name }: { name: string }): Promise<void> =>
  ctx.catalog.gameView(ctx.seen).quick(ctx, name);

export const characterParts: Part[] = [
  group('character', 'Make and change your character'),
  command({
    name: 'character create',
    description: 'Make a character, step by step',
    help: 'A half-filled sheet is kept, and the same command takes it up again.',
    run: create,
  }),
  on(createCharacter, create),
  command({
    name: 'character quick',
    description: 'Get a ready character at once, to edit later',
    options: { name: text('Their name', { max: MAX_NAME }) },
    run: quick,
  }),
  form(quickCharacter, {
    fields: {
      name: textField('Name', { max: MAX_NAME, description: 'I fill in the rest, and you can edit it later.' }),
    },
    open(ctx) {
      player(ctx.seen, 'have a character');
      return { title: 'A quick character' };
    },
    submit: (ctx, _, values) => quick(ctx, values),
  }),
  command({
    name: 'character edit',
    description: 'Change your character',
    help: 'Text can always change. After the character’s first roll, the numbers need the GM’s leave.',
    run: (ctx) => ctx.catalog.gameView(ctx.seen).edit(ctx),
  }),

  command({
    name: 'character retire',
    description: 'Take your character out of the story, so that you can make another',
    run(ctx) {
      const { id: characterId, name } = ownCharacter(ctx.seen, 'retire a character');
      return ctx.show({
        tone: 'mixed',
        lines: [md`Retire ${bold(name)}? The sheet stays in the record.`],
        buttons: [confirmRetire.button('Retire', { characterId }, 'danger')],
      });
    },
  }),
  on(confirmRetire, (ctx, { characterId }) => ctx.play(retire, characterId)),
  telling(retired, ({ characterId }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} leaves the story.`],
    buttons: [createCharacter.button('Make a character', {})],
  })),

  command({
    name: 'sheet',
    description: 'See a character’s sheet, as far as it is yours to see',
    options: { who: optional(named('Whose; your own if left out', withSheets)) },
    run(ctx, { who }) {
      const own = characterOf(ctx.seen, ctx.seen.viewer.seatId);
      if (!who && own?.fate === 'draft') refuse(`${own.name} is not finished.`, 'Go on with /character create.');
      const instead = 'Name one with /sheet who, or make one with /character create.';
      return sheet(ctx, who ?? own ?? refuse('You have no character here.', instead));
    },
  }),
  on(showSheet, (ctx, { characterId }) => {
    const character = withSheets(ctx.seen).find(({ id }) => id === characterId);
    return sheet(ctx, character ?? refuse('That character has no sheet.', 'See /status for who is in play.'));
  }),
];
