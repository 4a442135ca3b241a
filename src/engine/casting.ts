import { gmAnd } from './audience.ts';
import { cast, type Dossier, dossiers } from './cast.ts';
import { BLANK, type Character, characters, checkName, writeOut, writtenOut } from './characters.ts';
import { event } from './events.ts';
import { move } from './move.ts';
import { releasePortrait } from './portraits.ts';
import { NARRATOR, posts } from './posts.ts';
import { replaceProse } from './prose.ts';
import { refuse, refuseStale } from './refusal.ts';
import type { Reader } from './rows.ts';
import { gm } from './seats.ts';
import type { Asker, Table } from './table.ts';
import { fold } from './text.ts';

export const MAX_CAST = 100;
const MAX_NPCS_EVER = 500;

export const npcRetired = event<{ characterId: number }>('npc-retired');

/** What is left out stays as it is. */
export interface Particulars {
  name: string;
  pronouns?: string | undefined;
  description?: string | undefined;
  notes?: string | undefined;
}

/** `deed` completes "Only the GM can …". */
export function ownNpc(asker: Asker, characterId: number, deed: string): Character {
  gm(asker, deed);
  return cast(asker).find(({ id }) => id === characterId) ?? refuseStale('That NPC is no longer in the cast.');
}

export function checkRoomInCast(r: Reader): void {
  if (cast(r).length >= MAX_CAST) {
    refuse(`The cast has ${MAX_CAST} NPCs, which is the limit.`, 'Make room with /npc retire.');
  }
  if (cast(r).length + writtenOut(r, 'npc').length >= MAX_NPCS_EVER) {
    refuse(`This campaign has had ${MAX_NPCS_EVER} NPCs, which is the limit.`, 'Give one a new part with /npc edit.');
  }
}

function describe(
  t: Table,
  npc: Character,
  dossier: Dossier,
  { name, pronouns, description, notes }: Particulars,
): void {
  if (!name) refuse('An NPC needs a name.', 'Give one with “name”.');
  const taken = [NARRATOR, ...cast(t).flatMap((other) => (other.id === npc.id ? [] : other.name))];
  if (taken.some((other) => fold(other) === fold(name))) {
    refuse(`You have a voice called ${name} already.`, 'Choose a name that tells them apart.');
  }
  checkName(t, name, npc.id);
  Object.assign(npc, { name, pronouns: pronouns ?? npc.pronouns });
  const knownTo = npc.fate === 'draft' ? gmAnd() : 'table';
  if (description !== undefined) dossier.descriptionId = replaceProse(t, dossier.descriptionId, description, knownTo);
  if (notes !== undefined) dossier.notesId = replaceProse(t, dossier.notesId, notes, gmAnd());
}

export const addNpc = move('a new NPC', 'final', (t, particulars: Particulars) => {
  gm(t, 'add an NPC');
  checkRoomInCast(t);
  const npc = t.add(characters, { ...BLANK, seatId: null, kind: 'npc', name: '' });
  describe(t, npc, t.add(dossiers, { descriptionId: null, notesId: null }, npc.id), particulars);
  return npc.id;
});

export const editNpc = move('a change to an NPC', 'final', (t, input: Particulars & { characterId: number }) => {
  const npc = ownNpc(t, input.characterId, 'change an NPC');
  describe(t, npc, t.get(dossiers, npc.id), input);
});

export const retireNpc = move('an NPC’s retirement', 'undoable', (t, characterId: number) => {
  const npc = ownNpc(t, characterId, 'retire an NPC');
  if (npc.fate === 'draft') refuse(`The table has not met ${npc.name}.`, 'Use /npc retire again to discard them.');
  writeOut(npc);
  t.tell(npcRetired, 'table', { characterId });
});

/** An NPC whom the table never met goes without a trace, since a retired one is there for all to see. */
export const discardNpc = move('a change to the cast', 'final', (t, characterId: number) => {
  const npc = ownNpc(t, characterId, 'discard an NPC');
  if (npc.fate !== 'draft') refuse(`The table has met ${npc.name} since.`, 'Use /npc retire again.');
  const dossier = t.get(dossiers, npc.id);
  for (const id of [dossier.descriptionId, dossier.notesId]) replaceProse(t, id, '', gmAnd());
  // They may have spoken in a private thread.
  for (const post of t.history(posts, { speakerId: npc.id }, Number.MAX_SAFE_INTEGER)) post.speakerId = null;
  releasePortrait(t, npc);
  t.remove(dossiers, dossier);
  t.remove(characters, npc);
});
