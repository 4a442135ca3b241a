import { gmAnd, mayRead } from '../../engine/audience.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import type { Reader, Rows } from '../../engine/rows.ts';
import { gm } from '../../engine/seats.ts';
import { fold } from '../../engine/text.ts';

export const MAX_DANGER_NAME = 60;
export const MAX_DANGER_TEXT = 200;
const MAX_DANGERS = 20;
const MAX_DANGER_MOVES = 3;

export interface Danger {
  id: number;
  nameId: number;
  ambitionId: number;
  moveIds: readonly number[];
  closed: boolean;
}

export const dangers: Rows<Danger> = {
  name: 'dangers',
  lasting: true,
  sight: (row, viewer) => (mayRead(viewer, gmAnd(), row.id) ? row : undefined),
};

interface DangerText {
  /** Left out for a new one. */
  dangerId?: number | undefined;
  name: string;
  ambition: string;
  moves: readonly string[];
}

export function liveDanger(r: Reader, dangerId: number): Danger {
  return r.all(dangers).find(({ id }) => id === dangerId) ?? refuseStale('That Danger is out of play.');
}

// Dangers make no events and are final, since an undo is told in public.
export const writeDanger = move('a Danger', 'final', (t, { dangerId, name, ambition, moves }: DangerText) => {
  gm(t, 'keep Dangers');
  const old = dangerId ? liveDanger(t, dangerId) : undefined;
  const others = t.all(dangers).filter((danger) => danger !== old);
  if (others.length >= MAX_DANGERS) refuse(`You have ${MAX_DANGERS} Dangers.`, 'End one with /danger retire.');
  if (others.some(({ nameId }) => fold(t.prose(nameId)) === fold(name))) {
    refuse(`You have a Danger called ${name} already.`, 'Change it with /danger edit, or choose another name.');
  }
  if (moves.length < 1 || moves.length > MAX_DANGER_MOVES) refuse('A Danger has one to three moves.', 'Write one.');
  const keep = (id: number | undefined, text: string): number =>
    t.rewrite(id ?? null, text, gmAnd()) ?? refuse('A Danger needs a name, an ambition and a move.', 'Fill them in.');
  const wording = {
    nameId: keep(old?.nameId, name),
    ambitionId: keep(old?.ambitionId, ambition),
    moveIds: moves.map((text, at) => keep(old?.moveIds[at], text)),
  };
  return (old ? Object.assign(old, wording) : t.add(dangers, { ...wording, closed: false })).id;
});

export const retireDanger = move('a Danger’s end', 'final', (t, dangerId: number) => {
  gm(t, 'keep Dangers');
  liveDanger(t, dangerId).closed = true;
});
