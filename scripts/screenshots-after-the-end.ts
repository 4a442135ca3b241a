// Makes the pictures in docs/after-the-end.md by playing a short game. Run it with `npm run screenshots`.
import { screenshot } from '../tests/support/screenshot.ts';
import { Table } from '../tests/support/table.ts';

const table = await new Table().open();
const { gm, ann, bo, cy } = table.people;
const shoot = (person, name, last = 1) => screenshot(table, person, `docs/images/after-the-end-${name}.png`, { last });

try {
  await gm.run('/campaign start', { game: 'after-the-end', name: 'The Long Quiet' });
  for (const [name, person] of Object.entries({ Vega: ann, Rook: bo, Juno: cy })) {
    await person.press('Join');
    await person.run('/character quick', { name });
  }
  await ann.run('/ship create');
  await ann.submit({ Name: 'Petrel', Description: 'An ice hauler, older than anyone aboard.' });
  for (const person of [bo, cy]) await person.press('Approve');
  await shoot(table.people.onlooker, 'draft');
  await ann.press('Approve');
  await gm.run('/campaign begin');

  const stakes = 'A wall of ice tumbles out of the dark.';
  await gm.run('/conflict', { kind: 'station', type: 'body', stakes, station: 'Helm', answers: 1 });
  await bo.press('Respond');
  await shoot(bo, 'respond');
  table.dice(2);
  await bo.submit({ How: 'I roll the ship onto her side.', Answers: ['Loss'] });
  await shoot(gm, 'result');

  await gm.run('/conflict', { kind: 'ship', type: 'spirit', stakes: 'A voice on the radio begs you to come closer.' });
  await ann.press('Respond');
  await ann.submit({ 'Your order': 'We answer it. Bring us about.', Answers: ['Drive'] });
  await bo.react('👎');
  await shoot(cy, 'stances');

  await ann.run('/ship show');
  await shoot(ann, 'deck-plan');
} finally {
  await table.close();
}
