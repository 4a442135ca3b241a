import Database from 'better-sqlite3';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { parseNotation } from '../../src/engine/notation.ts';
import { quickCharacter } from '../../src/games/post-self/creation.ts';
import { rollTyped } from '../../src/games/post-self/rolling.ts';
import { addTest, BARE, tests } from '../../src/games/post-self/tests.ts';
import { Commits } from '../../src/store/commits.ts';
import { openDesk } from '../support/desk.ts';

function openCommits() {
  const sqlite = new Database(':memory:');
  sqlite.exec('create table marks (job)');
  const onRollback = vi.fn();
  const mark = (job) => sqlite.prepare('insert into marks values (?)').run(job);
  const marks = () => sqlite.prepare('select job from marks').pluck().all();
  return { sqlite, commits: new Commits(sqlite, onRollback), onRollback, mark, marks };
}

test('of work that arrives together, what fails leaves nothing and the rest is kept, once and in order', async () => {
  const job = fc.record({ fate: fc.constantFrom('done', 'done', 'refused', 'half done'), repeatable: fc.boolean() });
  const check = async (jobs) => {
    const { sqlite, commits, onRollback, mark, marks } = openCommits();
    const runs = jobs.map(() => 0);
    const outcomes = await Promise.all(
      jobs.map(({ fate, repeatable }, at) => {
        const work = () => {
          runs[at]++;
          if (fate !== 'refused') mark(at);
          if (fate !== 'done') throw new Error(fate);
          return fate;
        };
        return commits.now(work, { repeatable }).then(
          (result) => (sqlite.inTransaction ? 'told before its commit' : result),
          (error) => error.message,
        );
      }),
    );
    expect(outcomes).toEqual(jobs.map(({ fate }) => fate));
    expect(marks()).toEqual(jobs.flatMap(({ fate }, at) => (fate === 'done' ? [at] : [])));
    expect(runs.filter((count, at) => count !== 1 && !jobs[at].repeatable)).toEqual([]);
    expect(onRollback.mock.calls.length > 0).toBe(jobs.some(({ fate }) => fate === 'half done'));
  };
  await fc.assert(fc.asyncProperty(fc.array(job, { maxLength: 6 }), check), { seed: 8, numRuns: 300 });
});

test('a rush that never lets up is still committed', async () => {
  const { commits, mark } = openCommits();
  let committed = false;
  const first = commits
    .now(() => mark(0))
    .then(() => {
      committed = true;
    });
  const rest = [];
  while (!committed && rest.length < 1_000_000) {
    rest.push(commits.now(() => {}));
    await new Promise(setImmediate);
  }
  expect(committed).toBe(true);
  await Promise.all([first, ...rest]);
});

test('a move that the database rejects spoils no roll made with it, on disk or in memory', async () => {
  const desk = await openDesk('post-self');
  for (const who of ['ann', 'bo']) desk.play(who, quickCharacter, who);
  const as = (who, move, input?) => {
    const cause = { person: { userId: who, name: who }, place: { channelId: '2', aside: false }, id: who };
    return desk.engine.move(desk.campaignId, cause, move, input);
  };
  const roll = { notation: parseNotation('canny', ['canny']), secret: false };
  const orphan = {
    name: 'a fault',
    policy: 'final',
    rule: (t) => {
      t.write('Half of a move');
      addTest(t, { ...BARE, characterId: 9999, seatId: t.seat.id, closed: true });
    },
  };

  const [ann, fault, bo] = await Promise.allSettled([
    as('ann', rollTyped, roll),
    as('cy', orphan),
    as('bo', rollTyped, roll),
  ]);
  expect(fault.reason.code).toBe('SQLITE_CONSTRAINT_FOREIGNKEY');
  const told = [ann, bo].map(({ value }) => value.events[0].data.faces);
  expect(desk.rows(tests).map(({ faces }) => faces)).toEqual(told);
  expect(desk.store.everyRow('tests', desk.campaignId).map(({ faces }) => faces)).toEqual(told);
  expect(desk.store.everyRow('prose', desk.campaignId).map(({ text }) => text)).not.toContain('Half of a move');
});
