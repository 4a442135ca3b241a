import { type Audience, mayRead } from './audience.ts';
import type { Rows } from './rows.ts';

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
