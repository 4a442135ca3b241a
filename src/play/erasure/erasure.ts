import { notes } from '../../engine/notes.ts';
import { reactions } from '../../engine/reactions.ts';
import type { Change } from '../../engine/rows.ts';
import { ballots } from '../../games/after-the-end/words.ts';
import { peopleTable } from '../../store/schema/bookkeeping.ts';
import { imagesTable, proseTable, seatsTable } from '../../store/schema/table.ts';
import { postsTable, showingsTable } from '../../store/schema/voice.ts';
import type { Store } from '../../store/store.ts';
import { entriesAfter } from '../journal.ts';
import type { Play } from '../play.ts';
import { dmLane } from '../routing.ts';
import { Authorship } from './authorship.ts';
import { doom, sweepDoomed } from './deletion.ts';
import { forget } from './forgetting.ts';
import { blanksOf } from './short-texts.ts';
import { inSteps, type Step } from './sweeping.ts';

const PAGE = 100;

export type StoredSeat = typeof seatsTable.$inferSelect;

/** Every seat that a person has or had, in any campaign. */
export function seatsOf(store: Store, userId: string): StoredSeat[] {
  return store.records(seatsTable).where({ userId }, 'order by campaign_id');
}

/** Nobody else has ever had a seat there, so the campaign itself is their data. */
export function isAlone(store: Store, { campaignId, id }: StoredSeat): boolean {
  return store.records(seatsTable).where({ campaignId }, 'and id <> ? limit 1', id).length === 0;
}

const ABOUT_ONE_SEAT = [notes, reactions, ballots];

/** Rows that are theirs and no part of the story, as the changes that would delete them. */
export function ownRows(store: Store, { campaignId, id: seatId }: StoredSeat): Change[] {
  return ABOUT_ONE_SEAT.flatMap(({ name: table }) =>
    store
      .everyRow(table, campaignId)
      .filter((row) => row.seatId === seatId)
      .map((before) => ({ table, id: before.id, lasting: true, after: undefined, before })),
  );
}

/** Erases all that is stored about a person. Each seat goes last, so that after a crash they can simply ask again. */
export async function erasePerson(play: Play, userId: string): Promise<void> {
  const { store } = play;
  for (const seat of seatsOf(store, userId)) await eraseSeat(play, seat);
  await store.commits.now(() => {
    store.records(peopleTable).delete({ userId });
    play.outbox.rows.delete({ lane: dmLane(userId) });
  });
  await sweepDoomed(store);
}

async function eraseSeat(play: Play, seat: StoredSeat): Promise<void> {
  const { store } = play;
  const { campaignId } = seat;
  const authorship = new Authorship(seat.id);
  const steps = [journalStep, proseStep, postsStep, imagesStep].map((step) => step(store, seat, authorship));
  for (const step of steps) await inSteps(store, step);

  await play.commit(() => {
    if (!store.campaign(campaignId)) return;
    if (isAlone(store, seat)) return doom(store, campaignId);
    // Play went on meanwhile.
    for (const step of steps) while (step());
    const changes = authorship.standing(store, campaignId).map(({ table, id, words }) => {
      const blanks = Object.entries(blanksOf(table, id)).filter(([column]) => column in words);
      return { table, id, lasting: true, before: words, after: Object.fromEntries(blanks) };
    });
    store.save(campaignId, [...changes, ...ownRows(store, seat)]);
    play.apply(campaignId, {}, forget, seat.id);
  });
}

/** A step that goes through rows in order, taking up where it left off. */
function paging<R extends { id: number }>(after: (id: number) => R[], visit: (row: R) => void): Step {
  let cursor = 0;
  return () => {
    const page = after(cursor);
    for (const row of page) visit(row);
    cursor = page.at(-1)?.id ?? cursor;
    return page.length === PAGE;
  };
}

export const NEXT_PAGE = `and id > ? order by id limit ${PAGE}`;

function journalStep(store: Store, { campaignId, id: seatId }: StoredSeat, authorship: Authorship): Step {
  return paging(
    (id) => entriesAfter(store, campaignId, id, PAGE),
    (entry) => {
      authorship.read(entry);
      const key = { campaignId, id: entry.id };
      // Discord would show who made the message.
      if (entry.seatId === seatId) store.journal.update(key, { causeId: null, channelId: null, messageId: null });
      const touches = entry.touches.map((touch) => authorship.scrubbed(touch) ?? touch);
      if (touches.some((touch, index) => touch !== entry.touches[index])) store.journal.update(key, { touches });
    },
  );
}

/** Also takes their id out of what others wrote. */
function proseStep(store: Store, { campaignId, id: seatId, userId }: StoredSeat): Step {
  const prose = store.records(proseTable);
  return paging(
    (id) => prose.where({ campaignId }, NEXT_PAGE, id),
    (row) => {
      const text = row.seatId === seatId ? '' : row.text.replaceAll(new RegExp(`<@!?${userId}>`, 'g'), '@someone');
      if (text !== row.text) prose.update({ campaignId, id: row.id }, { text });
    },
  );
}

function postsStep(store: Store, { campaignId, id: seatId }: StoredSeat): Step {
  return paging(
    (id) => store.records(postsTable).where({ campaignId }, NEXT_PAGE, id),
    ({ id, seatId: author }) => {
      if (author !== seatId) return;
      store.records(postsTable).update({ campaignId, id }, { state: 'deleted' });
      store.records(showingsTable).delete({ campaignId, subject: id });
    },
  );
}

/** One at a time, since overwriting a picture is slow. */
function imagesStep(store: Store, { campaignId, id: seatId }: StoredSeat): Step {
  const images = store.records(imagesTable);
  return () => {
    const [image] = images.where({ campaignId, seatId }, 'limit 1');
    if (!image) return false;
    images.delete({ campaignId, id: image.id });
    store.records(showingsTable).delete({ campaignId, subject: image.id });
    return true;
  };
}
