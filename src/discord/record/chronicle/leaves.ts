import { dossiers } from '../../../engine/cast.ts';
import { type Character, characters, writtenOut } from '../../../engine/characters.ts';
import { refuse } from '../../../engine/refusal.ts';
import type { Seen } from '../../../engine/seen.ts';
import { entriesAfter } from '../../../play/journal.ts';
import { Pacer } from '../../../play/pacing.ts';
import { undone } from '../../../play/undo/restoring.ts';
import type { Catalog } from '../../catalog.ts';
import { cardsIn } from '../../kit/layout.ts';
import { md, quote } from '../../kit/markdown.ts';
import type { Services } from '../../services.ts';
import { Storyteller } from '../passages.ts';
import type { Keepsake, Leaf } from './edition.ts';

const PAGE = 40;

/** A fresh look each time, since play goes on between one page and the next. */
export function lookAt({ store, play }: Services, campaignId: number, userId: string): Seen {
  const campaign = store.campaign(campaignId) ?? refuse('That campaign has been deleted.', 'Nothing of it is left.');
  return play.see(campaign, userId);
}

export function sheetOf(character: Character, seen: Seen, catalog: Catalog): Keepsake {
  const npc = (): Keepsake['cards'] => [
    { title: md`${character.name}`, lines: [quote(seen.prose(seen.find(dossiers, character.id)?.descriptionId))] },
  ];
  const cards = character.kind === 'npc' ? npc() : cardsIn(catalog.gameView(seen).sheet(character, seen));
  return { kind: 'sheet', character, cards };
}

/** The chronicle from first to last, as one person may see it. It takes turns with other tables as it goes. */
export async function* leavesOf(services: Services, campaignId: number, userId: string): AsyncGenerator<Leaf> {
  const { store, catalog } = services;
  const look = (): Seen => lookAt(services, campaignId, userId);
  const storyteller = new Storyteller(services);
  const pacer = new Pacer();

  for (let page = entriesAfter(store, campaignId, 0, PAGE); page.length > 0; ) {
    let seen = look();
    for (const entry of page) {
      // What was taken back is struck out where it stood, which says all that the undo would.
      yield* storyteller.tell(entry, seen).filter((each) => each.kind !== 'event' || each.type !== undone.type);
      if (pacer.spent) seen = await pacer.rest().then(look);
    }
    page = entriesAfter(store, campaignId, page.at(-1)?.id ?? Infinity, PAGE);
  }

  for (const kind of ['player', 'npc']) {
    const retired = kind === 'npc' ? writtenOut(look(), 'npc') : [];
    for (const { id } of [...look().all(characters), ...retired]) {
      const seen = look();
      const character = seen.find(characters, id);
      if (character?.kind === kind && character.fate !== 'draft') yield sheetOf(character, seen, catalog);
      if (pacer.spent) await pacer.rest();
    }
  }
  const seen = look();
  for (const card of cardsIn(await catalog.gameView(seen).keepsakes?.(seen))) {
    yield { kind: 'keepsake', character: undefined, cards: [card] };
  }
}
