// Makes the pictures in docs/post-self.md by playing a short game. Run it with `npm run screenshots`.
import { screenshot } from '../tests/support/screenshot.ts';
import { Table } from '../tests/support/table.ts';

const table = await new Table().open();
const { gm, ann, bo, cy } = table.people;
const shoot = (person, name, last) => screenshot(table, person, `docs/images/post-self-${name}.png`, { last });

try {
  await gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  for (const [person, name] of [
    [bo, 'JC'],
    [ann, 'Doru'],
    [cy, 'Wren'],
  ] as const) {
    await person.run('/campaign join');
    await person.run('/character quick', { name });
  }
  await gm.run('/campaign begin');
  await ann.run('/virtue show');
  await bo.run('/virtue show', { who: 'Doru' });
  await shoot(ann, 'virtues-own', 1);
  await shoot(bo, 'virtues-others', 1);

  await bo.run('/leverage raise', { who: 'Doru' });
  await gm.run('/ask-roll', { who: 'Doru', stat: 'canny', stakes: 'The clerk looks up from the ledger.' });
  table.dice(4, 2, 5, 2);
  await ann.press('Roll');
  await shoot(cy, 'test', 2);
  await bo.press('Help');
  await bo.submit({ How: 'I vouch for Doru.' });
  await gm.press('Name the cost');
  await gm.submit({ 'The cost': 'The clerk takes your name too.' });
  await bo.press('Accept');
  await shoot(cy, 'help', 3);

  await gm.run('/npc add', { name: 'The Clerk' });
  await gm.run('/npc join', { who: 'The Clerk' });
  for (const [who, toward, score] of [
    ['Doru', 'JC', 2],
    ['Doru', 'The Clerk', -2],
    ['Wren', 'JC', -1],
  ] as const) {
    await gm.run('/leverage set', { who, toward, score });
  }
  await cy.run('/leverage show');
  await shoot(cy, 'leverage', 1);
} finally {
  await table.close();
}
