import { type Audience, mayRead } from './audience.ts';
import type { Rows } from './rows.ts';
import type { Table } from './table.ts';

/** Something a person wrote. It is stored once, with its owner, so that erasing it erases it everywhere. */
export interface Prose {
  id: number;
  seatId: number | null;
  audience: Audience;
  text: string;
  closed: boolean;
}

export const prose: Rows<Prose> = {
  name: 'prose',
  lasting: true,
  sight: (row, viewer) => (mayRead(viewer, row.audience, row.id) ? row : undefined),
};

/** Puts `text` in the place of earlier words, which are gone for good: a move that calls this is `final`. */
export function replaceProse(t: Table, oldId: number | null, text: string, audience: Audience): number | null {
  const old = t.find(prose, oldId ?? 0);
  if (text && old?.text === text) return old.id;
  if (old) t.remove(prose, old);
  return text ? t.write(text, audience) : null;
}
