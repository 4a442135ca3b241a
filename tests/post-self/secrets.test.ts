import { expect, test } from 'vitest';
import { describe, quickCharacter, writeVirtue } from '../../src/games/post-self/creation.ts';
import { openDesk } from '../support/desk.ts';
import { quickTable } from './setting.ts';

const GUESSES = ['zebrafinch', 'Quillwort'];

/** Ann keeps `secret` and uses it in every way, while the others try every way of learning it. */
async function viewsWith(secret, later) {
  const { table, gm, ann, bo, onlooker } = await quickTable();
  await ann.run('/virtue set', { first: 'hope', second: 'faith', secret });
  await ann.run('/leverage raise', { who: 'JC', virtue: secret, note: `For ${secret}` });
  await ann.menu('This post moved me', await bo.post('I share my last memory.'));
  await ann.submit({ 'Which way': /^Raise/, 'Which virtue': secret });
  await ann.run('/virtue set', { first: 'hope', second: secret, secret });
  await ann.run('/character edit');
  await ann.press('Secret virtue');
  await ann.submit({ Virtue: later, 'What suits it': `All of ${later}`, 'What grates': `No ${later}` });
  await table.restart();

  const others = [gm, bo, onlooker];
  for (const person of others) {
    for (const command of ['/sheet', '/virtue show', '/leverage show', '/fork tree']) {
      await person.run(command, { who: 'Doru' });
    }
    for (const command of ['/status', '/recap', '/inbox', '/undo', '/virtue show', '/virtue reveal']) {
      await person.run(command);
    }
    for (const format of ['markdown', 'json']) await person.run('/campaign export', { format });
    for (const typed of ['', 'z', 'q']) {
      await person.complete('/leverage raise', 'virtue', typed, { who: 'Doru' });
      await person.complete('/virtue ask', 'who', typed);
    }
    for (const guess of GUESSES) {
      await person.run('/virtue show', { who: guess });
      await person.run('/virtue set', { first: 'life', second: 'love', secret: guess });
    }
    if (person !== gm) await person.run('/virtue ask', { who: 'Doru' });
  }
  expect((await ann.run('/leverage show', { who: 'Doru' })).text).toContain(`For ${secret}`);
  for (const word of [secret, later]) expect(table.log()).not.toContain(word);
  return others.map((person) => person.everSaw());
}

test('a changed secret virtue changes nothing in anyone else’s whole view', async () => {
  const [one, twin] = [await viewsWith('zebrafinch', 'Quillwort'), await viewsWith('Love', 'a much longer secret')];
  expect(one[1]).toContain('One card is face down');
  expect(twin).toEqual(one);
}, 30_000);

test('a change of secret alone makes no message, and hides it again from an MC who had asked', async () => {
  const { table, gm, ann } = await quickTable();
  await ann.run('/virtue set', { first: 'hope', second: 'faith', secret: 'zebrafinch' });
  await gm.run('/virtue ask', { who: 'Doru' });
  const before = table.messages().map(({ text }) => text);
  await ann.run('/virtue reveal');
  await ann.run('/virtue set', { first: 'hope', second: 'faith', secret: 'quillwort' });
  expect((await ann.press('Reveal')).text).toContain('not your secret virtue now');
  expect(table.messages().map(({ text }) => text)).toEqual(before);
  expect((await gm.run('/sheet', { who: 'Doru' })).text).toContain('One card is face down');
  expect(gm.everSaw()).not.toContain('quillwort');
});

test('a private roll and its move are for the roller and the MC', async () => {
  const { table, gm, ann, bo } = await quickTable();
  const view = async () => [table.messages().map(({ raw }) => raw), (await bo.run('/status')).text];
  const before = await view();
  table.dice(1, 1);
  expect((await ann.run('/roll', { dice: 'canny pick the zebrafinch lock', private: true })).private).toBe(true);
  expect(gm.dms().at(-1).text).toMatch(/in private.*zebrafinch.*hard move/s);
  expect((await gm.run('/status')).text).toContain('make a hard move for Doru, in private');
  expect(await view()).toEqual(before);

  await gm.in('dm').press('MC’s move');
  await gm.in('dm').press('Make the move');
  await gm.in('dm').submit({ 'Your move': 'A quillwort alarm rings.' });
  expect(ann.dms().at(-1).text).toContain('quillwort');
  expect(await view()).toEqual(before);
  expect(bo.everSaw() + table.log()).not.toMatch(/zebrafinch|quillwort/);
});

test('a test asked in a private thread stays there', async () => {
  const { table, gm, ann, bo } = await quickTable();
  const thread = table.addThread('aside', { privateTo: [ann] });
  const before = table.messages().map(({ raw }) => raw);
  const asked = await gm.in(thread).run('/ask-roll', { who: 'Doru', stat: 'whim', stakes: 'A zebrafinch sings.' });
  expect(asked.buttons).toEqual(['Roll', 'Withdraw']);
  await ann.in(thread).press('Roll');
  expect(table.last(thread).text).toContain('Doru rolls Whim in private');
  await bo.run('/recap');
  expect(table.messages().map(({ raw }) => raw)).toEqual(before);
  expect(bo.everSaw()).not.toContain('zebrafinch');
});

test('Dangers are offered to the MC with the moves of the right weight, and to nobody else', async () => {
  const { table, gm, ann } = await quickTable();
  await gm.run('/danger add');
  await gm.submit({ Name: 'Zebrafinch', Ambition: 'To be everyone', 'First move': 'Forks a quillwort' });
  await gm.run('/danger edit', { name: 'zebra' });
  await gm.submit({ 'Third move': 'Merges unasked' });
  table.dice(1, 1);
  await ann.run('/roll', { dice: 'whim' });
  expect((await gm.press('MC’s move')).text).toMatch(/cannot be taken back.*Do harm.*quillwort.*Merges unasked/s);
  expect((await gm.run('/moves')).text).toContain('Zebrafinch: Forks a quillwort');

  expect((await ann.run('/moves')).text).toContain('Do harm');
  for (const name of ['Zebra', 'nothing'])
    expect((await ann.run('/danger retire', { name })).text).toMatch(/Only the MC/);
  expect((await ann.complete('/danger edit', 'name')).choices).toEqual([]);
  expect((await ann.run('/danger list')).text).toMatch(/Only the MC/);
  expect(ann.everSaw() + table.log()).not.toMatch(/zebrafinch|quillwort/i);

  await gm.run('/danger retire', { name: 'Zebrafinch' });
  expect((await gm.run('/danger list')).text).toContain('no Dangers yet');
});

test('a quick character’s open virtues do not point to a secret that its draft had', async () => {
  const desk = await openDesk('post-self', { players: ['ann'] });
  desk.play('ann', describe, { name: 'Doru', pronouns: '', description: '' });
  desk.play('ann', writeVirtue, { slot: 2, name: 'Hope', suits: '', grates: '' });
  desk.dice(15, 14);
  const { virtueIds } = desk.play('ann', quickCharacter, 'Doru').events[0].data;
  expect(virtueIds.map((id) => desk.seen().prose(id))).toEqual(['Play', 'Humility']);
});
