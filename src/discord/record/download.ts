import { characters, writtenOut } from '../../engine/characters.ts';
import { images } from '../../engine/images.ts';
import { Authorship } from '../../play/erasure/authorship.ts';
import { NEXT_PAGE, ownRows, type StoredSeat, seatsOf } from '../../play/erasure/erasure.ts';
import { Pacer } from '../../play/pacing.ts';
import { preferencesOf } from '../../play/people.ts';
import type { Records } from '../../store/records.ts';
import { proseTable } from '../../store/schema/table.ts';
import type { Context } from '../context.ts';
import { md } from '../kit/markdown.ts';
import { storedPicture } from '../kit/uploads.ts';
import type { Services } from '../services.ts';
import { iso, plainLines } from './chronicle/json.ts';
import { lookAt, sheetOf } from './chronicle/leaves.ts';
import { glossaryOf } from './chronicle/markup.ts';
import { Storyteller } from './passages.ts';
import { bind, fileLimit, fileName, handOut, jsonVolume, type Volume } from './volumes.ts';

const VERSION = 1;

/** A campaign's rows in order, taking turns with other tables. */
async function* rowsOf<R extends { id: number; campaignId: number }>(
  records: Records<R>,
  campaignId: number,
): AsyncGenerator<R> {
  const pacer = new Pacer();
  const after = (id = Infinity): R[] => records.query(`where campaign_id = ? ${NEXT_PAGE}`, campaignId, id);
  for (let page = after(0); page.length > 0; page = after(page.at(-1)?.id)) {
    for (const row of page) {
      yield row;
      if (pacer.spent) await pacer.rest();
    }
  }
}

async function* seatRecords(services: Services, seat: StoredSeat): AsyncGenerator<object> {
  const { store, catalog } = services;
  const { campaignId, id: seatId, userId, name, role, standing, awayUntil } = seat;
  const seen = lookAt(services, campaignId, userId);
  const glossary = glossaryOf(seen, iso);
  const { campaign } = seen;
  const own = <R extends { seatId: number | null }>(rows: R[]): R[] => rows.filter((row) => row.seatId === seatId);
  const where = { name: campaign.name, game: campaign.game, serverId: campaign.guildId, channelId: campaign.channelId };

  yield* [
    { kind: 'seat', campaignId, campaign: where, name, role, standing, awayUntil: awayUntil && iso(awayUntil) },
    ...own([...seen.all(characters), ...writtenOut(seen, 'fork')]).map((character) => {
      const finished = character.kind === 'player' && character.fate !== 'draft';
      const sheet = finished ? plainLines(sheetOf(character, seen, catalog).cards, glossary) : [];
      return { kind: 'character', campaignId, name: character.name, pronouns: character.pronouns, sheet };
    }),
    ...ownRows(store, seat).map(({ table, before }) => ({ kind: 'row', campaignId, of: table, values: before })),
  ];
  for await (const { seatId: author, audience, text } of rowsOf(store.records(proseTable), campaignId)) {
    if (author === seatId && text) yield { kind: 'text', campaignId, private: audience !== 'table', text };
  }

  const authorship = new Authorship(seatId);
  const storyteller = new Storyteller(services);
  for await (const entry of rowsOf(store.journal, campaignId)) {
    authorship.read(entry);
    if (entry.seatId !== seatId) continue;
    const passages = storyteller.tell(entry, lookAt(services, campaignId, userId));
    const lines = passages.flatMap((passage) => (passage.kind === 'event' ? plainLines(passage.cards, glossary) : []));
    const { at, name: move, causeId, messageId } = entry;
    yield { kind: 'move', campaignId, at: iso(at), move, causeId, messageId, undone: entry.undo === 'done', lines };
  }
  for (const { table, words } of authorship.standing(store, campaignId)) {
    yield { kind: 'name', campaignId, of: table, words };
  }
}

async function* records(services: Services, userId: string): AsyncGenerator<object> {
  yield { kind: 'settings', ...preferencesOf(services.store, userId) };
  for (const { campaignId, typed } of services.refusedForms.allBy(userId)) yield { kind: 'form', campaignId, typed };
  for (const seat of seatsOf(services.store, userId)) yield* seatRecords(services, seat);
}

/** Hands a person all that is stored about them: one JSON file, or more if it is long, then their pictures. */
export async function download(ctx: Context): Promise<void> {
  const { services } = ctx;
  const { userId } = ctx.person;
  const front = { format: 'afterword-personal-data', version: VERSION, exportedAt: iso(services.play.clock()), userId };
  const volume = (): Volume<object> =>
    jsonVolume<object>(
      'records',
      () => front,
      (record) => record,
    );
  for await (const { bytes, ...numbering } of bind(records(services, userId), volume, fileLimit(ctx))) {
    await handOut(ctx, {
      lines: [numbering.part === 1 && md`**All that I keep about you.** Any pictures that you uploaded follow.`],
      file: { name: fileName('my-data', numbering, 'json'), bytes },
    });
  }
  for (const { campaignId, id: seatId } of seatsOf(services.store, userId)) {
    const seen = lookAt(services, campaignId, userId);
    for (const { id } of seen.all(images).filter((image) => image.seatId === seatId)) {
      const file = storedPicture(lookAt(services, campaignId, userId), id, '');
      await handOut(ctx, { lines: [file && md`-# From ${seen.campaign.name}`], file });
    }
  }
}
