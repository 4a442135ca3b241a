import { expect, test } from 'vitest';
import { openTable } from '../support/table.ts';

async function upload(person, profile, [best, middling, worst], virtues) {
  await person.run('/campaign join');
  await person.run('/character create');
  await person.submit(profile);
  await person.press('Stats');
  await person.submit({ Best: best, Middling: middling, Worst: worst });
  let last: Awaited<ReturnType<typeof person.submit>>;
  for (const [at, label] of ['First virtue', 'Second virtue', 'Secret virtue'].entries()) {
    await person.press(label);
    last = await person.submit(virtues[at]);
  }
  return last;
}

const card = (Virtue) => ({ Virtue, 'What suits it': `Shows of ${Virtue}`, 'What grates': `Want of ${Virtue}` });

test('Doru and JC are made by the forms, and play through tests, Leverage and a clade', async () => {
  const table = await openTable();
  const { gm, ann, bo } = table.people;
  await gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  const doru = { Name: 'Doru', Description: 'A retired boxer.' };
  await upload(ann, doru, [/^Aggressive/, 'Canny', 'Whim'], ['fortitude', 'steadfastness', 'family'].map(card));
  const samples = [{ 'Or start': 'Love' }, { 'Or start': 'Faith' }, card('sharing')];
  await upload(bo, { Name: 'JC', Pronouns: 'ey/em' }, [/^Canny/, 'Savvy', 'Aggressive'], samples);
  expect(table.last().text).toMatch(/JC joins the story.*Love, Faith and a secret/s);
  await gm.run('/campaign begin');
  const sheet = (await bo.run('/sheet', { who: 'Doru' })).text;
  expect(sheet).toMatch(/Aggressive\s\+2, Calculating\s\+1, Savvy\s\+1, Canny\s\+0, Whim\s−1/);
  expect(sheet).toMatch(/Shows of fortitude.*Want of steadfastness.*One card is face down/s);
  expect(sheet, 'the optional rules stay out of the way').not.toMatch(/Sanity|XP|Tracker|Moves/);

  const asked = await gm.run('/ask-roll', { who: 'Doru', stat: 'canny', stakes: 'The clerk looks up.' });
  expect(asked.text).toMatch(/success\s6\/36 · mixed\s15\/36 · hard move\s15\/36/);
  expect(asked.pinged).toEqual(['Ann']);
  expect((await bo.press('Roll')).text).toContain('not waiting on JC');
  table.dice(4, 2);
  expect((await ann.press('Roll')).text).toMatch(/as asked.*= 6\n6 or less: the MC makes a hard move/s);
  await gm.press('MC’s move');
  await gm.press('Ask what Doru does');
  expect((await gm.submit({ 'What happens': 'The clerk recognises you.' })).pinged).toEqual(['Ann']);
  await ann.press('Answer');
  expect((await ann.submit({ 'What do you do': 'I stand my ground.' })).text).toContain('now make your hard move');
  await gm.press('MC’s move');
  await gm.press('Make the move');
  expect((await gm.submit({ 'Your move': 'You are barred from the sim.' })).text).toContain('barred from the sim');

  await gm.run('/ask-roll', { who: 'jc', stat: 'canny' });
  table.dice(4, 2);
  expect((await bo.run('/roll')).text).toMatch(/\+2 Canny = 8\n7 to 9: success, and the MC makes a regular move/);
  await gm.press('MC’s move');
  await gm.press('Mark made');

  for (let times = 0; times < 3; times++) {
    await bo.run('/leverage raise', { who: 'Doru', virtue: 'sharing' });
    await ann.run('/leverage lower', { who: 'JC' });
  }
  expect(table.last().text).toBe('Doru’s Leverage toward JC falls to −3.');
  expect((await bo.run('/leverage raise', { who: 'Doru' })).text).toContain('+3 already');
  expect((await ann.run('/leverage lower', { who: 'JC' })).text).toContain('−3 already');

  table.dice(4, 2);
  await ann.run('/roll', { dice: 'canny' });
  expect((await bo.press('Help')).text).toContain('2d6 +3 Leverage');
  table.dice(2, 3);
  expect((await bo.submit({ How: 'I vouch for Doru.' })).text).toMatch(/= 8\n7 to 9: \+2 to the roll, at a cost/);
  await table.restart();
  expect((await gm.press('MC’s move')).text).toContain('lapses if you go on');
  await gm.press('Name the cost');
  expect((await gm.submit({ 'The cost': 'The clerk has your name too.' })).pinged).toEqual(['Bo']);
  expect((await bo.press('Accept')).text).toMatch(/same dice.*4 \+ 2 · \+0 Canny, \+2 JC’s help = 8/s);
  expect(table.board().text).toContain('make a regular move for Doru');

  await gm.run('/npc add', { name: 'The Clerk' });
  await gm.run('/npc join', { who: 'clerk' });
  await ann.run('/leverage raise', { who: 'The Clerk' });
  table.dice(5, 4);
  expect((await ann.run('/leverage hinder', { who: 'clerk' })).text).toMatch(/= 10.*Doru decides how it goes/s);
  await ann.press('Decide');
  expect((await ann.submit({ 'How does it go': 'The ledger goes missing.' })).text).toContain('ledger goes missing');
  const web = await bo.run('/leverage show');
  expect(web.private).toBe(false);
  expect(web.files).toHaveLength(1);

  const [name] = /Doru#[0-9a-f]{8}/.exec((await ann.run('/fork create', { purpose: 'Watch the door' })).text);
  await gm.press('Ask for a test');
  table.dice(2, 2);
  expect((await ann.press('Roll')).text).toContain('Savvy to fork');
  expect((await gm.press('Charge 2 Sanity')).text).toContain('−2 Sanity, now 17');
  await ann.run('/say', { text: 'All quiet out here.', as: name });
  expect(table.last().text).toContain('All quiet out here.');
  await ann.press('Quit and merge');
  expect((await ann.submit({ Memories: 'Some of them' })).text).toContain(`${name} quits, and Doru keeps some`);
  await gm.press('Ask for a test');
  table.dice(5, 5);
  expect((await ann.run('/roll', { dice: 'savvy' })).text).toMatch(/Savvy to merge.*= 11/s);
  expect((await bo.run('/fork tree', { who: 'Doru' })).text).toMatch(
    RegExp(`${name}\\s+Watch the door · quit, some kept`),
  );

  expect(gm.everSaw() + bo.everSaw()).not.toContain('family');
  expect(gm.everSaw() + ann.everSaw()).not.toContain('sharing');
}, 30_000);
