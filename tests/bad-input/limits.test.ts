import { expect, test } from 'vitest';
import { openVoyage } from '../after-the-end/voyage.ts';
import { openCampaign } from '../support/campaigns.ts';
import { openTable } from '../support/table.ts';
import { Wanderer } from '../support/wanderer.ts';
import { Luck, plausibleValues } from '../support/wanderer-values.ts';

let typed = 0;

/** Always types as much as fits, of a character that doubles when it is escaped. */
function verbose(table, person) {
  const luck = new Luck(1);
  const plain = plausibleValues(luck);
  const text = (blank) => (blank.offered.length > 0 ? plain.text(blank) : `n${typed++}`.padEnd(blank.max, '_'));
  return new Wanderer(table, person, { luck, values: { ...plain, text } });
}

/** Does a thing until it is refused, and checks that this was at the limit and that the refusal says so. */
async function fill(table, limit: number, deed) {
  for (let done = 0; done < limit; done++) {
    const { refused, answers } = await deed(done);
    expect(refused && table.read(answers[0]).text, `number ${done + 1}`).toBe(false);
  }
  const { answers } = await deed(limit);
  expect(table.read(answers[0]).text.split('\n')[0]).toMatch(new RegExp(`\\b${limit}\\b`));
}

/** With everything full, the table closes with a fault if Discord refuses any of it. */
async function lookAround(table, wanderers) {
  for (const wanderer of wanderers) for (const name of ['status', 'inbox', 'recap']) await wanderer.run(name);
  for (let step = 0; step < 60; step++) await wanderers[step % wanderers.length].wander();
  await table.skip(49);
  await table.skip(49);
}

test('players, NPCs, notes, lines and scenes stop at their limits', async () => {
  const table = await openCampaign('post-self', { players: [], begun: false, durable: false });
  const gm = verbose(table, table.people.gm);
  const players = Array.from({ length: 13 }, (_, at) => verbose(table, table.person(`${at}`.padEnd(32, '*'))));
  await fill(table, 12, (at) => players[at].run('campaign join'));
  await gm.run('campaign begin');
  for (const player of players.slice(0, 12)) await player.run('character quick');
  await fill(table, 100, () => gm.run('npc add', {}, ['name', 'description']));
  await fill(table, 200, () => gm.run('notes', {}, ['add']));
  await fill(table, 60, () => gm.run('safety line'));
  await fill(table, 10, () => gm.run('scene open', { thread: true }));
  for (const name of ['npc list', 'notes', 'safety show', 'turn', 'whisper', 'say']) await gm.run(name, {});
  await lookAround(table, [gm, players[0]]);
});

test('forks, Dangers, kinds of points and rolls asked stop at their limits', async () => {
  const table = await openCampaign('post-self', { players: ['ann'], durable: false });
  const [gm, ann] = [table.people.gm, table.people.ann].map((person) => verbose(table, person));
  await ann.run('character quick', { name: 'Doru'.padEnd(60, '_') });
  await fill(table, 20, () => ann.run('fork create', {}));
  await fill(table, 20, () => gm.run('danger add'));
  const who = 'Doru'.padEnd(60, '_');
  await fill(table, 12, (at) => gm.run('track points', { who, name: `${at}`.padEnd(30, '_'), change: 1 }));
  await fill(table, 3, () => gm.run('ask-roll', { who }, ['stakes']));
  for (const name of ['fork tree', 'sheet', 'say']) await ann.run(name, {});
  for (const name of ['danger list', 'moves']) await gm.run(name);
  await lookAround(table, [gm, ann]);
});

test('conflicts and searches stop at their limits', async () => {
  const table = await openVoyage({ durable: false });
  const [gm, ann] = [table.people.gm, table.people.ann].map((person) => verbose(table, person));
  await fill(table, 36, () => gm.run('conflict', { kind: 'individual', who: 'Vega' }));
  await fill(table, 3, () => ann.run('ship search', {}, ['for']));
  await lookAround(table, [gm, ann]);
});

test('hand-overs cannot seat more people than a campaign may have had', async () => {
  const table = await openCampaign('post-self', { players: [], durable: false });
  let gm = table.people.gm;
  for (let seats = 1; seats < 100; seats++) {
    const heir = table.person(`Heir${seats}`);
    await gm.run('/campaign hand-over', { to: heir });
    gm = heir;
  }
  expect((await gm.run('/campaign hand-over', { to: table.people.ann })).text).toContain('has had 100 people');
  expect((await gm.run('/campaign hand-over', { to: table.people.gm })).text).toContain('GM takes over');
});

test('one person cannot start campaigns without end', async () => {
  const table = await openTable({ durable: false });
  await fill(table, 100, (at) => verbose(table, table.people.gm.in(table.addChannel(`c${at}`))).run('campaign start'));
  expect((await table.people.gm.run('/inbox')).text).toContain('Waiting on you');
});
