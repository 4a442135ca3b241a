// `kill -9` at random moments under load. KILLS says how many; `npm run test:killed` makes it 200.
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { seeded } from '../support/desk.ts';
import { everythingIn } from '../support/reading.ts';
import { openTable } from '../support/table.ts';

const KILLS = Number(process.env.KILLS ?? 4);
const MARKER = /move\d+x/g;

/** Each makes one move that carries a marker: answered in one call, by direct message, and by webhook. */
const MOVES = [
  (marker) => ['roll', { dice: `canny ${marker}` }],
  (marker) => ['roll', { dice: `canny ${marker}` }],
  (marker) => ['roll', { dice: `whim ${marker}`, private: true }],
  (marker) => ['say', { text: `I say ${marker}` }],
];

/** Reads a copy, so that recovering from the kill is left to the bot. */
function inspect(path) {
  const folder = mkdtempSync(join(tmpdir(), 'afterword-killed-'));
  cpSync(dirname(path), folder, { recursive: true, filter: (file) => !/backups|-shm$/.test(file) });
  const sqlite = new Database(join(folder, 'afterword.db'));
  const one = (sql) => sqlite.prepare(sql).pluck().get();
  const events = (type) => one(`select count(*) from journal, json_each(events) where value ->> 'type' = '${type}'`);
  try {
    expect(sqlite.pragma('integrity_check', { simple: true })).toBe('ok');
    expect(sqlite.pragma('foreign_key_check')).toEqual([]);
    const stored = sqlite.prepare('select text from prose').pluck().all().join(' ').match(MARKER) ?? [];
    expect(new Set(stored).size, 'no move is applied twice').toBe(stored.length);

    const [tests, posts] = [one('select count(*) from tests'), one('select count(*) from posts')];
    expect([events('test-rolled'), events('said'), stored.length], 'no move is half applied').toEqual([
      tests,
      posts,
      tests + posts,
    ]);
    expect(one('select total(hard + regular) from debts')).toBe(one('select count(owes) from tests'));
    const responses = one('select count(*) from journal where response is not null');
    return { stored, owed: responses + one('select count(*) from outbox where priority < 2') };
  } finally {
    sqlite.close();
    rmSync(folder, { recursive: true });
  }
}

test(`killed ${KILLS} times, the bot loses, doubles and halves no move`, {
  timeout: 60_000 + KILLS * 20_000,
}, async () => {
  const table = await openTable({ process: true });
  const { gm, ann, bo } = table.people;
  const { world } = table.discord;
  const random = seeded(7);
  const pick = (items) => items[Math.floor(random() * items.length)];
  const channels = [table.channel, table.addChannel('second')];
  for (const channel of channels) {
    await gm.in(channel).run('/campaign start', { game: 'post-self', name: 'Night Shift' });
    for (const player of [ann, bo]) {
      await player.in(channel).run('/campaign join');
      await player.in(channel).run('/character quick', { name: player.name });
    }
  }
  table.expectUnanswered();

  const markersIn = (messages) => messages.flatMap((message) => everythingIn(world, message).match(MARKER) ?? []);
  const counts = { sent: 0, stored: 0, owedAtKill: 0 };
  for (let kill = 0; kill < KILLS; kill++) {
    for (const until = Date.now() + random() * 300; Date.now() < until; await sleep(random() * 16)) {
      const [name, options] = pick(MOVES)(`move${++counts.sent}x`);
      table.discord.client(pick([ann, bo]).id, pick(channels).id).run(name, options);
    }
    await sleep(random() * random() * 200);
    await table.stop('SIGKILL');

    const { stored, owed } = inspect(table.databasePath);
    const kept = new Set(stored);
    const seen = markersIn([...world.state.messages.values()]);
    expect(
      seen.filter((marker) => !kept.has(marker)),
      'all that anyone saw is stored',
    ).toEqual([]);
    counts.stored = stored.length;
    counts.owedAtKill += owed;

    await table.start();
    // The roller's own private answer is never sent again; the GM's copy and all public news are.
    await vi.waitFor(
      () => {
        const delivered = markersIn([...world.state.messages.values()].filter(({ onlyFor }) => !onlyFor));
        expect(delivered.sort(), 'each stored move is delivered once').toEqual(stored.toSorted());
      },
      { timeout: 20_000, interval: 200 },
    );
  }
  expect(counts.owedAtKill, 'some kills left messages owed').toBeGreaterThan(0);
  console.log(
    `${KILLS} kills: ${counts.sent} moves sent, ${counts.stored} stored, ${counts.owedAtKill} messages owed at a kill`,
  );
});
