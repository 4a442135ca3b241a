import { only } from './audience.ts';
import type { Move } from './move.ts';
import { replaceProse } from './prose.ts';
import { refuse } from './refusal.ts';
import type { Rows } from './rows.ts';
import { seated } from './seats.ts';

export const MAX_NOTE = 4000;
const MAX_NOTES = 200;

/** For its writer alone. Not even the GM reads it, and a hand-over does not pass it on. */
export interface Note {
  id: number;
  seatId: number;
  textId: number;
}

export const notes: Rows<Note> = {
  name: 'notes',
  lasting: true,
  sight: (row, viewer) => (row.seatId === viewer.seatId ? row : undefined),
};

export function refuseMissingNote(): never {
  refuse('That note is gone.', 'See /notes for the ones that you have.');
}

/** With no `noteId` it adds a note, and with no `text` it deletes one. */
export const writeNote: Move<{ noteId?: number | undefined; text: string }> = {
  name: 'a note',
  policy: 'final',
  afterEnd: true,
  rule(t, { noteId, text }) {
    const seatId = seated(t).id;
    const own = t.all(notes).filter((note) => note.seatId === seatId);
    if (noteId === undefined) {
      if (own.length >= MAX_NOTES) refuse(`You have ${MAX_NOTES} notes, which is the limit.`, 'Delete one in /notes.');
      t.add(notes, { seatId, textId: t.write(text, only(seatId)) });
      return;
    }
    const note = own.find(({ id }) => id === noteId) ?? refuseMissingNote();
    const textId = replaceProse(t, note.textId, text, only(seatId));
    if (textId === null) t.remove(notes, note);
    else note.textId = textId;
  },
};
