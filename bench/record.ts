// How the record's long jobs grow with a campaign, and how long they keep other tables waiting.
// Run it with `npx tsx --expose-gc bench/record.ts`.
import { chronicle } from '../src/discord/record/chronicle/chronicle.ts';
import { doom, sweepDoomed } from '../src/play/erasure/deletion.ts';
import { erasePerson } from '../src/play/erasure/erasure.ts';
import { planUndo } from '../src/play/undo/undo.ts';
import { addHistory } from '../tests/record/support.ts';
import { Table } from '../tests/support/table.ts';

const MB = 2 ** 20;
const round = (value) => Number(value.toPrecision(3));

/** Runs a job beside a loop that notes how long each of its turns was kept waiting. */
async function measured(job) {
  const gaps = [];
  let last = performance.now();
  let turn = setImmediate(function note() {
    gaps.push(performance.now() - last);
    last = performance.now();
    turn = setImmediate(note);
  });
  const start = performance.now();
  const more = await job();
  const ms = performance.now() - start;
  await new Promise(setImmediate);
  clearImmediate(turn);
  gaps.sort((a, b) => a - b);
  return {
    ms: round(ms),
    'hold p99': round(gaps[Math.floor(gaps.length * 0.99)]),
    'hold max': round(gaps.at(-1)),
    ...more,
  };
}

function live() {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

const rows = {};
for (const entries of [5000, 50_000]) {
  const table = await new Table().open();
  const { gm, ann, bo } = table.people;
  await gm.run('/campaign start', { game: 'post-self', name: 'The Long Haul' });
  for (const player of [ann, bo]) {
    await player.press('Join');
    await player.run('/character quick', { name: player.name });
  }
  await gm.run('/campaign begin');
  await addHistory(table, entries);
  const { services } = table.bot;
  const { store, play } = services;
  const campaign = store.campaignIn(table.channel.id);
  const files = (format) => chronicle(services, { campaignId: campaign.id, userId: gm.id, format, limit: 10 * MB });

  for (const format of ['html', 'markdown', 'json']) {
    // Collecting garbage would spoil the timing, so memory has a run of its own, looked at as each file is ready.
    const before = live();
    let peak = 0;
    for await (const _ of files(format)) peak = Math.max(peak, live() - before);
    rows[`${entries} ${format}`] = await measured(async () => {
      let bytes = 0;
      for await (const file of files(format)) bytes += file.bytes.length;
      return { 'file MB': round(bytes / MB), 'live MB': round(peak / MB) };
    });
  }
  const start = performance.now();
  for (let n = 0; n < 100; n++) planUndo(play, play.see(campaign, gm.id), { userId: gm.id, name: gm.name });
  rows[`${entries} /undo`] = { ms: round((performance.now() - start) / 100) };
  rows[`${entries} erase`] = await measured(() => erasePerson(play, ann.id));
  await table.settle();
  rows[`${entries} delete`] = await measured(() =>
    store.commits.now(() => doom(store, campaign.id)).then(() => sweepDoomed(store)),
  );
  await table.close();
}
console.table(rows);
