import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';
import { respond } from './voyage.ts';

async function makeCharacter(person, name, { answers, order, spread }) {
  await person.run('/character create');
  await person.submit({
    Name: name,
    Work: `${name}’s trade`,
    Loss: 'My twin',
    Drive: 'Spite',
    Theory: `${name} blames the sun`,
  });
  await person.press('Next: ratings');
  return person.submit({
    'Rate your answers': answers,
    'Best to worst': order,
    'Those three': spread,
    Gear: 'A wrench',
  });
}

const VEGA = {
  answers: 'Work 4 · Loss 3 · Drive 2 · Theory 1',
  order: 'MIND, then SPIRIT, then BODY',
  spread: '+2, +1, −3',
};
const ROOK = {
  answers: 'Work 2 · Loss 1 · Drive 4 · Theory 3',
  order: 'BODY, then MIND, then SPIRIT',
  spread: '+1, +0, −1',
};

async function giveWords(person, first, second) {
  await person.run('/end-words');
  return person.submit({ First: first, Second: second });
}

async function vote(person) {
  const { form } = await person.press('Vote');
  return person.submit({ Words: form.fields[0].options.slice(0, 3) });
}

test('a crew of three play from the first word to the ending, by guided forms alone', async () => {
  const table = await openCampaign('after-the-end', { players: ['ann', 'bo', 'cy'] });
  const { gm, ann, bo, cy } = table.people;

  for (const person of [gm, ann, bo]) await giveWords(person, 'alien', 'fiery');
  await giveWords(cy, 'voices', 'winter');
  expect(table.last().text).toContain('ALIEN · FIERY · VOICES · WINTER');
  for (const person of [gm, ann, bo, cy]) await vote(person);
  expect(table.board().text).toContain('The End: ALIEN · FIERY · VOICES');

  expect((await makeCharacter(ann, 'Vega', VEGA)).text).toContain('MIND +2 · BODY −3 · SPIRIT +1');
  await makeCharacter(bo, 'Rook', ROOK);
  await makeCharacter(cy, 'Juno', ROOK);

  await ann.run('/ship create');
  await ann.submit({ Name: 'Petrel', Type: 'War', Size: 'Small', Description: 'A picket that never saw a fight' });
  await bo.press('Edit');
  await bo.choose('Swap two', ['Helm 5', 'Science 1']);
  await bo.choose('Move a point', 'Security 6');
  await bo.press('Posts');
  await bo.submit({ Posts: ['Helm 1'], 'Go to': 'Vega' });
  await table.restart();
  const draft = table.messages().findLast(({ buttons }) => buttons.includes('Approve'));
  expect(draft.text).toMatch(/Vega: Command, Helm\s1, Engineering\s4, Computer\s3 \(−3 on each station roll\)/);
  expect(draft.text).toContain('Resources 2');
  for (const person of [ann, bo, cy]) await person.press('Approve', { on: draft });
  expect(table.last().text).toContain('Petrel is launched');

  expect((await gm.run('/prompts')).text).toMatch(/FIERY: \w+, \w+, \w+[\s\S]*Sparks/);

  await gm.run('/conflict', { kind: 'individual', type: 'body', stakes: 'The hatch blows.', who: 'rook' });
  table.dice(3);
  expect((await respond(bo, ['Work +2'])).text).toMatch(
    /Rook: YES, but…[\s\S]*\+1 BODY, \+2 work = 6[\s\S]*has 1 injury/,
  );

  await gm.run('/conflict', { kind: 'station', type: 'body', stakes: 'Debris ahead.', station: 'helm' });
  table.dice(4);
  expect((await respond(ann)).text).toMatch(/\+1 Helm, −3 stations held = 2[\s\S]*Helm is damaged: −1/);
  await gm.run('/conflict', { kind: 'station', type: 'body', stakes: 'More debris.', station: 'helm' });
  table.dice(1);
  expect((await respond(ann)).text).toMatch(/NO, and…[\s\S]*Helm fails/);
  expect(table.board().text).toContain('Helm failed');

  await cy.run('/ship search', { for: 'a spare thruster' });
  table.dice(4);
  expect((await gm.press('Doubled: 4 in 6')).text).toContain('Juno finds “a spare thruster”');
  expect((await gm.run('/ship repair', { station: 'Helm' })).text).toContain('Helm is restored, with no damage left');

  await gm.run('/conflict', { kind: 'ship', type: 'body', stakes: 'The star flares.' });
  await respond(ann, [], 'Dive through it.');
  await bo.react('👍');
  expect((await cy.press('Refuse the order')).pinged).toEqual(['Ann']);
  table.dice(2);
  expect((await ann.press('Roll')).text).toMatch(/NO, and…[\s\S]*Refusing the order: Juno[\s\S]*= −1/);
  await gm.press('Pick the target');
  await gm.submit({ 'It falls on': 'Vega' });
  const death = await gm.press('Confirm death');
  expect(death.text).toContain('That leaves Command, Helm, Engineering and Computer vacant.');
  expect(death.buttons).toEqual(expect.arrayContaining(['Take Command', 'Take station']));

  expect((await cy.press('Take Command')).text).toContain('Juno takes Command.');
  await makeCharacter(ann, 'Lyra', VEGA);
  await ann.press('Take station');
  await ann.submit({ Stations: ['Helm 1', 'Engineering 4', 'Computer 3'] });
  expect(table.board().text).toMatch(/Remembered: Vega[\s\S]*Lyra \(Ann\) · Helm, Engineering, Computer/);
  expect(table.board().text).not.toContain('Vacant');

  await gm.run('/conflict', { kind: 'ship', type: 'mind', stakes: 'A signal.' });
  await respond(cy, ['Drive +4']);
  await ann.press('Support');
  table.dice(6);
  expect((await bo.press('Support')).text).toContain('Juno: YES, and…');

  await bo.run('/sheet');
  await bo.press('Share my theory');
  await bo.press('Share it');
  await gm.run('/campaign end');
  const ending = await gm.press('End the campaign');
  expect(ending.text).toMatch(/ALIEN · FIERY · VOICES[\s\S]*Petrel[\s\S]*Vega died\.[\s\S]*Rook lives, with 1 injury/);
  expect(ending.text).toContain('Rook blames the sun');
  expect(ending.text).not.toMatch(/(Vega|Juno|Lyra) blames/);

  await ann.press('Share my theory', { on: ending });
  await ann.press('Share it', { on: 'Show Vega’s theory' });
  expect(table.last().text).toContain('Vega blames the sun');
  expect(cy.everSaw()).not.toContain('Lyra blames');
});

test('four people who look in once a day reach their first roll on the third day', async () => {
  const table = await openCampaign('after-the-end', { players: [], begun: false });
  const { gm, ann, bo, cy } = table.people;
  const crew = { Vega: ann, Rook: bo, Juno: cy };

  // The EM always looks in first, which is the slowest order, since their steps come after everyone else's.
  await giveWords(gm, 'alien', 'fiery');
  for (const [name, person] of Object.entries(crew)) {
    await person.press('Join');
    await giveWords(person, name, 'dust');
    await makeCharacter(person, name, ROOK);
    if (person === ann) {
      await ann.press('Draft the ship');
      await ann.submit({ Name: 'Petrel' });
    }
  }

  await table.skip(24);
  await gm.press('Begin');
  await vote(gm);
  for (const person of Object.values(crew)) {
    await vote(person);
    await person.press('My turn');
    await person.press('Review the ship');
    await person.press('Approve');
  }

  await table.skip(24);
  expect(table.board().text).toMatch(/The End: \S+ · \S+ · \S+\nPetrel/);
  await gm.run('/conflict', { kind: 'station', type: 'mind', stakes: 'Where are we?', station: 'Navigation' });
  expect(table.last().pinged).toEqual(['Ann']);
  expect((await respond(ann)).text).toMatch(/🎲 \d · \+6 Navigation/);
});
