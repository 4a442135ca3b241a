import { type Character, characters, checkName } from './characters.ts';
import { event } from './events.ts';
import { prose } from './prose.ts';
import type { Reader, Rows } from './rows.ts';
import type { Table } from './table.ts';

/** What the GM has written about an NPC. It shares the character's id. */
export interface Dossier {
  id: number;
  /** The GM's alone until the table meets them. */
  descriptionId: number | null;
  notesId: number | null;
}

export const dossiers: Rows<Dossier> = {
  name: 'dossiers',
  sight: (row, viewer) => (viewer.gm ? row : { id: row.id, descriptionId: row.descriptionId, notesId: null }),
};

export const introduced = event<{ characterId: number }>('npc-introduced', { quiet: true });

/** The NPCs in play. A rule and the GM's view also get the `draft` ones, whom the table has yet to meet. */
export function cast(r: Reader): Character[] {
  return r.all(characters).filter(({ kind, fate }) => kind === 'npc' && (fate === 'active' || fate === 'draft'));
}

/** Lets the table see an NPC, with their portrait and description. It does nothing to one already met. */
export function introduce(t: Table, npc: Character): void {
  if (npc.fate !== 'draft') return;
  checkName(t, npc.name, npc.id);
  npc.fate = 'active';
  const description = t.find(prose, t.find(dossiers, npc.id)?.descriptionId ?? 0);
  if (description) description.audience = 'table';
  t.tell(introduced, 'table', { characterId: npc.id });
}
