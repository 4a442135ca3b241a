// How the record's long jobs grow with a campaign, and how long they keep other tables waiting.
// Run it with `npx tsx --expose-gc bench/record.ts`.
import { setTimeout as sleep } from 'node:timers/promises';
import { chronicle } from '../src/discord/record/chronicle/chronicle.ts';
import { doom, sweepDoomed } from '../src/play/erasure/deletion.ts';
import { erasePerson } from '../src/play/erasure/erasure.ts';
import { planUndo } from '../src/play/undo/undo.ts';
import { addHistory } from '../tests/record/support.ts';
import { Table } from '../tests/support/table.ts';

const MB = 2 ** 20;
const round = (value) => Number(value.toPrecision(3));

function cpuMs() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Runs a job beside a loop that notes how long each of its turns was kept waiting. It counts processor time, which
 * other work on the machine does not stretch, and which leaves out the wait for the disk.
 */
async function measured(job) {
  const holds = [];
  let last = cpuMs();
  let turn = setImmediate(function note() {
    const now = cpuMs();
    // Shorter turns are idle ones, while a picture is being drawn.
    if (now - last > 0.2) holds.push(now - last);
    last = now;
    turn = setImmediate(note);
  });
  const more = await job();
  await new Promise(setImmediate);
  clearImmediate(turn);
  holds.sort((a, b) => a - b);
  const hold = (share) => round(holds[Math.floor((holds.length - 1) * share)]);
  const ms = round(holds.reduce((sum, each) => sum + each));
  return { ms, 'hold p50': hold(0.5), 'hold p99': hold(0.99), 'hold max': hold(1), ...more };
}

/** Buffers are freed a moment after a collection. */
async function live() {
  globalThis.gc();
  await sleep(100);
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function mostLive(files) {
  let most = 0;
  for await (const file of files) {
    most = Math.max(most, await live());
    // Used afterwards, so that it is held meanwhile, as it is during an upload.
    file.bytes.fill(0);
  }
  return most;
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
    const peak = (await mostLive(files(format))) - (await live());
    rows[`${entries} ${format}`] = await measured(async () => {
      let bytes = 0;
      for await (const file of files(format)) bytes += file.bytes.length;
      return { 'file MB': round(bytes / MB), 'live MB': round(peak / MB) };
    });
  }
  const start = cpuMs();
  for (let n = 0; n < 100; n++) planUndo(play, play.see(campaign, gm.id), { userId: gm.id, name: gm.name });
  rows[`${entries} /undo`] = { ms: round((cpuMs() - start) / 100) };
  rows[`${entries} erase`] = await measured(() => erasePerson(play, ann.id));
  await table.settle();
  rows[`${entries} delete`] = await measured(() =>
    store.commits.now(() => doom(store, campaign.id)).then(() => sweepDoomed(store)),
  );
  await table.close();
}
console.table(rows);
