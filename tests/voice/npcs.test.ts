import { expect, test } from 'vitest';
import { addNpc, MAX_CAST } from '../../src/engine/casting.ts';
import { openDesk } from '../support/desk.ts';
import { dump, openStage, picture } from './stage.ts';

const warden = { name: 'Warden', description: 'Keys at her hip.', notes: 'She is the thief.' };

test('an NPC is hidden until they speak, and their notes always', async () => {
  const { table, gm, ann } = await openStage();
  await gm.run('/npc add', warden);
  await gm.run('/npc portrait', { who: 'warden', image: picture });
  await ann.run('/npc list');
  await ann.run('/npc show', { who: 'w' });
  for (const command of ['/npc show', '/npc edit']) await ann.complete(command, 'who');
  expect(ann.everSaw()).not.toMatch(/Warden|Keys/);

  expect((await gm.run('/npc show', { who: 'Warden' })).text).toContain(warden.notes);
  await gm.press('Speak as');
  await gm.submit({ 'Your post': 'Halt.' });
  expect(table.last()).toMatchObject({ author: 'Warden', avatarUrl: expect.stringContaining('.png') });
  const shown = await ann.run('/npc show', { who: 'Warden' });
  expect([shown.text, shown.buttons, shown.files.length]).toEqual(['Warden\nNPC\nKeys at her hip.', [], 1]);
  expect((await ann.run('/npc edit', { who: 'Warden' })).text).toContain('Only the MC');
  expect(ann.everSaw()).not.toContain('thief');
});

test('the GM edits an NPC, whose name must stay their own', async () => {
  const { table, gm } = await openStage();
  await gm.run('/npc add', warden);
  for (const name of ['WARDEN', 'doru', 'Narrator'])
    expect((await gm.run('/npc add', { name })).text).toContain('already');
  await gm.run('/npc edit', { who: 'Warden' });
  const { text } = await gm.submit({ Name: 'Warden Oake', Pronouns: 'she/her', 'Private notes': 'Innocent.' });
  expect(text).toMatch(/Warden Oake\nNPC · she\/her.*\nKeys at her hip.\nYour notes\nInnocent./);
  expect(dump(table)).not.toContain('thief');
});

test('a GM put in by force gets the cast without the notes', async () => {
  const { table, gm, ann, onlooker } = await openStage();
  await gm.run('/npc add', warden);
  table.admin.addMember(table.guild, onlooker, ['ManageChannels']);
  await onlooker.run('/campaign hand-over', { to: ann });
  await ann.run('/npc edit', { who: 'Warden' });
  expect((await ann.submit({ 'Private notes': 'Mine now.' })).text).toContain('Mine now.');
  expect(ann.everSaw()).not.toContain('thief');
});

test('a met NPC retires in public, and an unmet one goes without a trace', async () => {
  const { table, gm, ann } = await openStage();
  await gm.run('/npc add', { name: 'Porter' });
  await gm.run('/say', { text: 'Evening.', as: 'Porter' });
  expect(await gm.run('/npc retire', { who: 'Porter' })).toMatchObject({
    private: false,
    text: 'Porter leaves the story.',
  });
  expect((await ann.run('/npc list')).text).toContain('Retired\n• Porter');

  await gm.run('/npc add', warden);
  await gm.run('/npc portrait', { who: 'Warden', image: picture });
  await gm.in(table.addThread('Aside', { privateTo: [] })).run('/say', { text: 'Testing.', as: 'Warden' });
  await gm.run('/npc retire', { who: 'Warden' });
  await gm.press('Discard');
  expect(dump(table) + ann.everSaw()).not.toMatch(/Warden|Keys|thief|"png"/);
});

test('in a cast of thirty, each can be reached by typing and from the form', async () => {
  const { table, gm } = await openStage();
  const names = ['L'.repeat(60), ...Array.from({ length: 29 }, (_, at) => `Guard ${at}`)];
  for (const name of names) await gm.run('/npc add', { name });
  expect((await gm.complete('/say', 'as')).choices).toHaveLength(25);
  expect((await gm.complete('/say', 'as', 'guard 28')).text).toBe('Guard 28');
  await gm.run('/say', { as: 'lll' });
  await gm.submit({ 'Your post': 'Long.' });
  expect(table.last().author).toBe(names[0]);
});

test('the cast has a limit', async () => {
  const desk = await openDesk('after-the-end');
  for (let count = 0; count < MAX_CAST; count++) desk.play('gm', addNpc, { name: `Guard ${count}` });
  expect(desk.refusal('gm', addNpc, { name: 'One more' }).why).toContain('100 NPCs');
});
