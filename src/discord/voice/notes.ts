import { MAX_NOTE, notes, refuseMissingNote, writeNote } from '../../engine/notes.ts';
import { seated } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { clip, counted, fold, tidyLine } from '../../engine/text.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { textField } from '../kit/fields.ts';
import { md, quote } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { command, form, on, type Part } from '../kit/parts.ts';

const PAGE = 8;
const PREVIEW = 160;

const listNotes = control('notes', { page: id });
const openNote = control('note', { noteId: id });
/** A `noteId` of 0 is a new note. */
const editNote = control('edit-note', { noteId: id });
const deleteNote = control('delete-note', { noteId: id });
const passage = { max: MAX_NOTE, passage: true };

const textOf = (seen: Seen, noteId: number): string =>
  seen.prose((seen.find(notes, noteId) ?? refuseMissingNote()).textId);

/** Newest first. */
function listCard(seen: Seen, page = 0, sought = ''): Card {
  seated(seen);
  const own = seen.all(notes).toReversed();
  const found = sought ? own.filter(({ textId }) => fold(seen.prose(textId)).includes(fold(sought))) : own;
  const more = found.length > (page + 1) * PAGE;
  const lines = found.slice(page * PAGE, (page + 1) * PAGE).map(({ id: noteId, textId }) => ({
    text: md`${clip(tidyLine(seen.prose(textId)), PREVIEW) || '…'}`,
    button: openNote.button('Open', { noteId }),
  }));
  const tally = sought ? md`${counted(found.length, 'note')} with “${sought}”` : md`${counted(own.length, 'note')}`;
  return {
    tone: 'secret',
    title: md`Your notes`,
    lines: [md`-# ${tally}${sought && more && `; these are the newest ${PAGE}`}. Only you can read them.`, ...lines],
    buttons: [
      editNote.button('Add a note', { noteId: 0 }, 'primary'),
      page > 0 && listNotes.button('Newer', { page: page - 1 }),
      more && !sought && listNotes.button('Older', { page: page + 1 }),
    ],
  };
}

const save = (ctx: Context, noteId: number, words: string): Promise<void> =>
  ctx.play(writeNote, { noteId: noteId || undefined, text: words }, (seen) => listCard(seen));

export const noteParts: Part[] = [
  command({
    name: 'notes',
    description: 'Keep notes that only you can read',
    help: 'Each campaign has its own. Not even the GM sees them.',
    options: {
      add: optional(text('A new note', passage)),
      find: optional(text('Words to look for', { max: 100 })),
    },
    run: (ctx, { add, find }) => (add ? save(ctx, 0, add) : ctx.show(listCard(ctx.seen, 0, find))),
  }),
  on(listNotes, (ctx, { page }) => ctx.show(listCard(ctx.seen, page))),
  on(openNote, (ctx, { noteId }) =>
    ctx.show({
      tone: 'secret',
      lines: [quote(textOf(ctx.seen, noteId))],
      buttons: [
        editNote.button('Edit', { noteId }, 'primary'),
        deleteNote.button('Delete', { noteId }, 'danger'),
        listNotes.button('All notes', { page: 0 }),
      ],
    }),
  ),
  form(editNote, {
    fields: { text: textField('Note', passage) },
    open({ seen }, { noteId }) {
      seated(seen);
      return { title: 'A private note', fields: { text: { value: noteId ? textOf(seen, noteId) : '' } } };
    },
    submit: (ctx, { noteId }, { text: words }) => save(ctx, noteId, words),
  }),
  on(deleteNote, (ctx, { noteId }) => {
    const words = textOf(ctx.seen, noteId);
    return ctx.play(writeNote, { noteId, text: '' }, () => ({
      lines: [md`Deleted.`, words && md`-# Here it is one last time`, quote(words)],
      buttons: [listNotes.button('All notes', { page: 0 })],
    }));
  }),
];
