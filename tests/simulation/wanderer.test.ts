import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';
import { Wanderer } from '../support/wanderer.ts';
import { Reach } from '../support/wanderer-reach.ts';
import { Luck } from '../support/wanderer-values.ts';

async function seat(seed) {
  const table = await openCampaign('after-the-end');
  const habits = { luck: new Luck(seed), reach: new Reach() };
  const { gm, ann, bo } = table.people;
  return { table, ...habits, wanderers: [gm, ann, bo].map((person) => new Wanderer(table, person, habits)) };
}

test('people who only do what My turn says get through set-up and into play', async () => {
  const { table, wanderers } = await seat(1);
  for (let round = 0; round < 15; round++) for (const wanderer of wanderers) await wanderer.takeTurn();
  expect(table.board().text).toMatch(/The End: .*\n[\s\S]*to (post, or pass|say what happens next)/);
});

test('one seed wanders one way', async () => {
  const walk = async () => {
    const { wanderers, luck, reach } = await seat(2);
    for (let step = 0; step < 60; step++) await luck.pick(wanderers).wander();
    return reach;
  };
  const reach = await walk();
  expect(reach.accepted.size).toBeGreaterThan(20);
  expect(reach.missed()).toContain('command campaign delete');
  expect((await walk()).tried).toEqual(reach.tried);
});
