import { expect, test } from 'vitest';
import { quickTable } from './setting.ts';

async function takeBack(person) {
  await person.run('/undo');
  return person.press('Undo it');
}

test('a draft outlives a restart, a refused spread comes back with Fix, and quick fills the rest', async () => {
  const { table, gm, cy } = await quickTable();
  await cy.run('/campaign join');
  await gm.press('Admit');
  await cy.run('/status');
  await cy.press('Make a character');
  expect((await cy.submit({ Name: 'doru', Description: 'Keeps bees.' })).text).toContain('called doru already');
  await cy.press('Fix');
  await cy.submit({ Name: '**Ioan' });
  await table.restart();

  expect((await cy.run('/character create')).text).toMatch(/\*\*Ioan, so far.*○ Stats/s);
  await cy.press('Stats');
  expect((await cy.submit({ Best: /^Whim/, Middling: 'Savvy', Worst: 'Whim' })).text).toContain('two numbers');
  await cy.press('Fix');
  await cy.submit({ Worst: 'Canny' });
  await cy.press('Second virtue');
  expect((await cy.submit({})).text).toContain('no virtue on it');
  await cy.press('Fix');
  await cy.submit({ Virtue: 'Bees' });
  expect(gm.everSaw()).not.toContain('Ioan');
  await cy.run('/character quick', { name: 'Ioan' });
  expect(table.last().text).toMatch(/Ioan joins the story.*Keeps bees.*Whim\s\+2.*Bees and a secret/s);
});

test('a request to everyone has each one’s odds, and Help asks whose test', async () => {
  const { table, gm, ann, bo, cy } = await quickTable(['Doru', 'JC', 'Ioan']);
  const asked = await gm.run('/ask-roll', { who: 'everyone', stat: 'canny', modifier: 1 });
  expect(asked.pinged.sort()).toEqual(['Ann', 'Bo', 'Cy']);
  expect(asked.text).toMatch(/Doru · 2d6 \+2 Canny, \+1 MC’s modifier.*Ioan · 2d6 −1 Canny/s);
  expect((await ann.press('Help')).buttons).toEqual(['JC: Canny', 'Ioan: Canny']);
  await ann.press('Ioan: Canny');
  table.dice(6, 6);
  expect((await ann.submit()).text).toContain('is now 2d6 −1 Canny, +1 MC’s modifier, +2 Doru’s help');
  await bo.press('Hinder', { on: asked });
  await bo.press('Ioan: Canny');
  table.dice(1, 1);
  expect((await bo.submit()).text).toContain('hard move against JC');
  table.dice(4, 4);
  expect((await cy.press('Roll')).text).toContain('+2 Doru’s help = 10');
  expect((await gm.press('Withdraw')).text).toContain('Doru and JC');
});

test('“This post moved me” finds the speaker of a /say, a fork’s /say or a plain post', async () => {
  const { table, gm, ann, bo } = await quickTable();
  const [fork] = /JC#\w+/.exec((await bo.run('/fork create', { purpose: 'Listen' })).text);
  await bo.run('/say', { text: 'Take mine.' });
  await bo.run('/say', { text: 'And mine.', as: fork });
  await bo.post('I wait outside.');
  for (const post of ['Take mine.', 'And mine.', 'I wait outside.']) {
    expect((await ann.menu('This post moved me', post)).text).toContain('toward JC');
    await ann.submit({ 'Which way': /^Raise/, 'Which virtue': 'Hope', Note: 'So kind' });
  }
  expect(table.last().text).toContain('rises to +3, for the post');
  expect(table.last().text).not.toContain('Hope');
  expect((await ann.run('/leverage show', { who: 'Doru' })).text).toMatch(/\+2 → \+3.*Hope: So kind/);
  expect((await gm.run('/leverage show', { who: 'Doru' })).text).not.toContain('Hope');

  await gm.run('/say', { text: 'Night falls.' });
  expect((await ann.menu('This post moved me', 'Night falls.')).text).toContain('No character speaks');
  expect((await bo.menu('This post moved me', 'Take mine.')).text).toContain('toward others');
  expect((await ann.complete('/leverage raise', 'who')).text).toBe('JC');
});

test('counters, marks and moves reach the sheet once they are used', async () => {
  const { table, gm, ann } = await quickTable();
  await gm.run('/track xp', { who: 'Doru', change: 5 });
  await gm.run('/track reputation', { who: 'Doru', change: 40 });
  await gm.run('/track points', { who: 'Doru', name: 'Favours', change: 3 });
  await gm.run('/track forward', { who: 'Doru' });
  expect((await ann.complete('/track points', 'name')).text).toBe('Favours');
  await ann.run('/track points', { name: 'favours', change: -1 });
  await ann.run('/track move', { text: 'When I listen, I hear the Perisystem.' });
  await ann.run('/track move');
  await ann.press('Edit');
  await ann.submit({ 'The move': 'When I hum, doors open.' });
  await ann.run('/fork strategy', { strategy: 'tasker' });
  expect((await gm.run('/track sanity', { who: 'Doru', change: -20 })).text).toContain('may want to set a mark');
  await gm.press('Taken out');
  expect(table.board().text).toContain('taken out · +1 forward');
  const { text } = await ann.run('/sheet');
  expect(text).toContain('Sanity 0/20 · Reputation 40 · XP 5 · Favours 2');
  expect(text).toMatch(/Tasker.*When I hum/s);
  expect((await ann.run('/roll', { dice: 'canny' })).text).toContain('taken out');
  await gm.run('/track mark', { who: 'Doru', mark: 'taken-out', clear: true });
  expect((await ann.run('/roll', { dice: 'canny' })).text).toContain('+1 forward');

  expect((await ann.run('/character edit')).buttons).not.toContain('Stats');
  await gm.run('/sheet', { who: 'Doru' });
  await gm.press('Unlock stats');
  await ann.press('Stats');
  expect((await ann.submit({ Best: /^Whim/ })).text).toMatch(/new stats.*Whim\s\+2/s);
});

test('the MC can take back a help, a roll and its request, one after another', async () => {
  const { table, gm, ann, bo } = await quickTable();
  await gm.run('/track forward', { who: 'Doru' });
  await gm.run('/ask-roll', { who: 'Doru', stat: 'savvy' });
  table.dice(2, 2, 6, 6);
  await ann.press('Roll');
  await bo.run('/leverage help', { who: 'Doru' });
  expect(table.board().text).toContain('a regular move');
  await takeBack(gm);
  expect(table.board().text).toContain('a hard move');
  await takeBack(gm);
  expect(table.board().text).toMatch(/Ann to roll Savvy.*\+1 forward/s);
  expect((await ann.run('/character edit')).buttons).toContain('Stats');
  await takeBack(gm);
  expect((await ann.run('/roll')).text).toContain('No roll is asked');
});

test('a player can take back a fork or a change of Leverage', async () => {
  const { ann } = await quickTable();
  const [fork] = /Doru#\w+/.exec((await ann.run('/fork create', { purpose: 'Listen' })).text);
  expect((await takeBack(ann)).text).toContain(fork);
  expect((await ann.run('/fork tree')).text).toContain('No forks yet');
  await ann.run('/leverage lower', { who: 'JC', note: 'zebrafinch' });
  expect((await takeBack(ann)).text).not.toContain('zebrafinch');
  expect((await ann.run('/sheet')).text).toContain('JC +0');
});

test('in After the End, its commands point to their counterparts', async () => {
  const { table, gm } = await quickTable([], {});
  const ship = gm.in(table.addChannel('ship'));
  await table.settle();
  await ship.run('/campaign start', { game: 'after-the-end', name: 'Adrift' });
  expect((await ship.run('/ask-roll', { who: 'x', stat: 'canny' })).text).toMatch(/belongs to Post-Self.*\/conflict/s);
});

test('a sample replaces what was on a card, but not what is typed with it', async () => {
  const { ann } = await quickTable(['Doru']);
  await ann.run('/character edit');
  await ann.press('First virtue');
  await ann.submit({ 'What grates': 'Grudges', 'Or start': 'Patience' });
  expect((await ann.run('/virtue show')).text).toContain('Patience\nSuits: Hearing someone out\nGrates: Grudges');
});
