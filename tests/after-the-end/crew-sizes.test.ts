import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';
import { openVoyage, respond } from './voyage.ts';

test('a crew of one holds everything, rolls for the ship at once, and has a way on after dying', async () => {
  const table = await openVoyage({ players: ['ann'] });
  const { gm, ann } = table.people;
  expect(table.last().text).toContain('(−8 on each station roll)');
  await gm.press('EM: ease the load');
  const atHelm = await gm.run('/conflict', { kind: 'station', type: 'mind', stakes: 'Rocks.', station: 'Helm' });
  expect(atHelm.text).toContain('−7 stations held');

  await gm.run('/conflict', {
    kind: 'ship',
    type: 'body',
    stakes: 'Bigger rocks.',
    adjustment: -3,
    reason: 'Alone',
    target: 'Vega',
  });
  table.dice(1);
  expect((await respond(ann)).text).toContain('Vega is dying');
  expect((await gm.press('Confirm death')).text).toMatch(/Nobody is left alive[\s\S]*conflict at Helm is dropped/);
  expect((await gm.run('/conflict', { kind: 'individual', type: 'mind', stakes: 'Hello?' })).text).toContain('no crew');

  await ann.run('/character quick', { name: 'Lyra' });
  expect((await ann.press('Take Command')).text).toContain('Lyra takes Command');
});

test('a crew of two is offered the small-crew setting, and can mutiny', async () => {
  const table = await openVoyage({ players: ['ann', 'bo'] });
  const { gm, bo } = table.people;
  expect((await gm.run('/campaign settings')).text).toContain('hard on a crew this small');
  expect((await gm.press('Turn small-crew setting on')).text).toContain('costs 1, 2 or 3');
  expect((await bo.run('/sheet')).text).toContain('(−3 on station rolls)');

  expect((await bo.run('/ship assign', { post: 'command' })).pinged).toEqual(['GM']);
  expect((await gm.press('Allow')).text).toContain('Rook seizes Command from Vega');
  expect((await gm.run('/conflict', { kind: 'ship', type: 'mind', stakes: 'And now?' })).pinged).toEqual(['Bo']);
});

test('a crew of four is not offered it until one of them leaves', async () => {
  const table = await openVoyage({ players: ['ann', 'bo', 'cy', 'di'] });
  expect(table.last().buttons.join()).not.toContain('ease the load');
  expect((await table.people.di.run('/campaign leave')).buttons.join()).toContain('ease the load');
});

test('a crew of twelve, with the longest of everything, fits Discord’s limits and can all be read', async () => {
  const table = await openCampaign('after-the-end', { players: [], begun: false });
  const { gm } = table.people;
  const long = (letter, length) => `${letter}${'_*'.repeat(length)}`.slice(0, length - 1).concat('!');
  const crew = [...'ABCDEFGHIJKL'].map((letter) => table.person(`Player ${letter}`));
  for (const person of crew) {
    const letter = person.name.at(-1);
    await person.press('Join');
    await person.run('/end-words', { first: long(letter, 30), second: long(`${letter}2`, 30) });
    await person.run('/character create');
    await person.submit({
      Name: long(letter, 60),
      Work: long('w', 300),
      Loss: long('l', 300),
      Drive: long('d', 300),
      Theory: long('t', 300),
    });
    await person.press('Next: ratings');
    await person.submit({ Gear: long('g', 1500) });
  }
  await gm.run('/end-words', { first: 'alien', second: 'fiery' });
  await gm.run('/campaign begin');
  expect((await gm.press('Vote')).form.fields[0].options).toHaveLength(13);
  const { text: sheet } = await crew[0].run('/sheet');
  for (const part of [long('w', 300), long('t', 300), long('g', 1500)]) expect(sheet).toContain(part);

  const [commander, ...others] = crew;
  await commander.run('/ship create');
  const draft = await commander.submit({ Name: long('s', 60), Description: long('e', 1000) });
  for (const person of crew) await person.press('Approve', { on: draft });
  expect(table.board().text).toContain('Medium Commerce ship');

  const everyone = await gm.run('/conflict', {
    kind: 'individual',
    type: 'body',
    stakes: long('x', 3000),
    who: 'everyone',
  });
  expect(everyone.pinged).toHaveLength(12);
  await respond(crew[11], ['Work'], long('a', 1000));
  expect((await gm.press('Roll now')).all.match(/🎲/g)).toHaveLength(11);

  await gm.run('/crew heal', { who: 'everyone' });
  await gm.run('/conflict', { kind: 'ship', type: 'mind', stakes: long('x', 3000) });
  await respond(commander, [], long('a', 1000));
  for (const person of others) await person.react('👍');
  expect(table.last().text).toContain('+11 support');
  const { text: status } = await gm.run('/status');
  for (const person of crew) expect(status).toContain(person.name);
  await gm.run('/campaign end');
  expect((await gm.press('End the campaign')).all.match(/ lives/g)).toHaveLength(12);
}, 60_000);
