import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';

/** Both players have characters, and the spotlight. */
async function playersUp(options = {}) {
  const table = await openCampaign('post-self', { begun: false, ...options });
  const { gm, ann, bo } = table.people;
  await ann.run('/character quick', { name: 'Doru' });
  await bo.run('/character quick', { name: 'JC' });
  await gm.run('/campaign begin');
  await gm.run('/turn', { who: 'everyone' });
  return table;
}

const pinged = (messages) => messages.flatMap((message) => message.pinged);

test('the board, /status and /inbox agree on what is owed', async () => {
  const table = await playersUp();
  const { gm, ann, bo } = table.people;
  expect(table.board().text).toMatch(/Ann and Bo to post, or pass · due 2027-03-03T12:0\dZ/);
  expect((await ann.press('My turn', { on: table.board() })).text).toMatch(/^Your move: post, or pass/);
  expect((await ann.in('dm').run('/inbox')).text).toMatch(/Night Shift · go there\n. post, or pass/);
  expect((await gm.run('/inbox')).text).toContain('Nothing is waiting on you.');

  await ann.press('Pass');
  expect((await ann.press('Pass')).text).toContain('The spotlight is not on you.');
  expect((await bo.press('Pass')).pinged).toEqual(['GM']);
  await bo.run('/status');
  await bo.press('Still my turn');
  expect(table.board().text).toMatch(/Waiting on\n. Bo to post, or pass[^\n]*\n\n/);
});

test('the spotlight can go to several people at once', async () => {
  const table = await playersUp();
  const { gm } = table.people;
  await gm.run('/turn');
  expect((await gm.choose('Hand the spotlight', ['JC', 'The MC'])).pinged).toEqual(['GM', 'Bo']);
  expect(table.board().text).not.toContain('Ann to');
});

test('one message nudges only those who owe something', async () => {
  const table = await playersUp();
  await table.people.ann.press('Pass');
  expect(await table.skip(35)).toEqual([]);
  expect(await table.skip(1)).toMatchObject([{ pinged: ['Bo'], buttons: ['My turn'] }]);
});

test('a nudge that is sent late is checked again', async () => {
  const table = await playersUp({ secondsPerAct: 0 });
  table.inject(/POST .channels.\d+.messages/, { kind: 'error' });
  expect(await table.skip(36)).toEqual([]);
  await table.people.ann.press('Pass');
  expect(table.messages().filter(({ text }) => text.includes('is waiting'))).toMatchObject([{ pinged: ['Bo'] }]);
});

test('quiet until 08:00 in London, on the day that the clocks change, is nudged at 07:00 UTC', async () => {
  const table = await playersUp({ at: '2027-03-26T13:00:00Z' });
  const { ann } = table.people;
  expect((await ann.run('/me', { 'quiet-hours': '22-8' })).text).toContain('Quiet hours need your time zone.');
  const [london] = (await ann.complete('/me', 'time-zone', 'lond')).choices;
  const saved = await ann.run('/me', { 'time-zone': london.value, 'quiet-hours': '10pm to 8am' });
  expect(saved.text).toMatch(/Europe\/London\nQuiet hours: 22:00 to 08:00/);
  expect(pinged(await table.skipTo('2027-03-28T06:59:00Z'))).toEqual(['Bo']);
  expect(pinged(await table.skipTo('2027-03-28T07:00:00Z'))).toEqual(['Ann']);
});

test('nudges by DM are opt-in, and closed DMs are reached in the channel', async () => {
  const table = await playersUp();
  const { ann, bo } = table.people;
  for (const person of [ann, bo]) await person.run('/me', { 'dm-nudges': true });
  table.admin.closeDms(bo);
  table.expectRefusal(50007);
  await table.skip(36);
  expect(table.last()).toMatchObject({ pinged: ['Bo'], buttons: ['Read'] });
  expect((await bo.press('Read')).text).toContain('to post, or pass');

  await ann.in('dm').press('My turn');
  await ann.in('dm').press('Pass');
  expect(table.last().text).toBe('Ann passes.');
});

test('/away shows what it understood, and the table goes on without that player', async () => {
  const table = await playersUp();
  const { gm, ann, bo } = table.people;
  expect((await ann.run('/away', { until: 'until Friday' })).text).toContain('Ann is away until 2027-03-05T12:00Z.');
  expect((await ann.run('/away', { until: 'soonish' })).text).toContain('I cannot read “soonish” as a time.');
  expect((await ann.run('/away', { until: '3 days', who: 'JC' })).text).toContain('Only the MC can');
  expect(pinged(await table.skip(36))).toEqual(['Bo']);

  await gm.run('/away', { who: 'jc' });
  await gm.press('A week');
  expect(table.board().text).toMatch(/GM to say what happens next[\s\S]*JC \(Bo\).*away until/);
  expect((await bo.run('/away', { until: 'I’m back!' })).text).toContain('Bo is back.');
  expect((await table.skip(72)).map(({ text }) => text).join()).toContain('Ann is back.');
});

test('past the deadline the GM chooses, and a character’s roll is never made unasked', async () => {
  const table = await playersUp();
  const { gm, ann } = table.people;
  await gm.run('/ask-roll', { who: 'Doru', stat: 'canny' });
  await table.skip(48);
  expect(gm.last('time is up')).toMatchObject({ pinged: ['GM'], buttons: ['Roll for them', 'Extend', 'Drop'] });
  expect((await ann.press('Roll for them')).text).toContain('Only the MC');
  expect((await gm.press('Extend')).text).toContain('Ann has more time');
  expect((await gm.press('Roll for them')).text).toContain('That is no longer overdue.');

  await table.skip(48);
  expect((await table.skip(96)).map(({ text }) => text).join()).toContain('Ann has not answered two nudges');
  expect(ann.sees()).not.toContain('🎲');
  expect((await gm.press('Roll for them')).text).toContain('🎲');
});

test('the pace is a setting, and a pause stops it', async () => {
  const table = await playersUp();
  const { gm, ann } = table.people;
  expect((await ann.run('/campaign settings')).text).toContain('Pace: 48 hours');
  expect((await gm.run('/campaign settings', { pace: '3 weeks' })).text).toContain('from one hour to two weeks');
  expect((await gm.run('/campaign settings', { pace: '4 Days' })).text).toContain(
    'Pace: 4 days for each step, with a nudge after 3 days.',
  );
  await gm.run('/campaign pause');
  expect(await table.skip(1000)).toEqual([]);
  await gm.press('Resume');
  expect(pinged(await table.skip(72))).toEqual(['Ann', 'Bo']);
});

test('someone who has left the server loses their seat instead of being nudged', async () => {
  const table = await playersUp();
  table.admin.removeMember(table.guild, table.people.ann);
  table.expectRefusal(10007);
  const messages = await table.skip(36);
  expect(pinged(messages)).toEqual(['Bo']);
  expect(messages.map(({ text }) => text).join()).toContain('Ann has left the server');
  expect(table.board().text).not.toContain('Doru');
});

test('past 120 actions a minute, a person is asked to wait', async () => {
  const table = await openCampaign('post-self', { players: [], begun: false, brisk: false, secondsPerAct: 0 });
  const { ann, bo } = table.people;
  for (let action = 0; action < 120; action++) expect((await ann.run('/help')).text).toContain('Afterword');
  expect((await ann.run('/help')).text).toContain('more than 120 actions in a minute');
  expect((await bo.run('/help')).text).toContain('Afterword');
  await table.skip(1 / 60);
  expect((await ann.run('/help')).text).toContain('Afterword');
});

test('a step that several people let pass is one decision for the GM', async () => {
  const table = await openCampaign('post-self');
  const { gm } = table.people;
  await table.skip(48);
  expect(gm.last('time is up')).toMatchObject({
    text: expect.stringContaining('Ann and Bo have yet to'),
    buttons: ['Extend', 'Mark Ann away', 'Mark Bo away'],
  });
  expect((await gm.press('Extend')).text).toContain('Ann and Bo have more time');
  expect(table.board().text).not.toContain('overdue');
});

test('a nudge pings whom it means to, whatever the names in it', async () => {
  const table = await openCampaign('post-self', { players: ['ann'] });
  const { gm, ann, onlooker } = table.people;
  await gm.run('/campaign settings', { name: `<@${onlooker.id}>` });
  await ann.run('/character quick', { name: '@everyone' });
  await gm.run('/ask-roll', { who: '@everyone', stat: 'canny', stakes: `@here <@${onlooker.id}>` });
  const nudges = await table.skip(36);
  expect(nudges.map(({ text }) => text).join()).toContain('The table is waiting');
  expect(pinged(nudges)).toEqual(['Ann']);
});

test('of three who want nudges by DM, two are told there and the third in the channel', async () => {
  const table = await openCampaign('post-self', { players: ['ann', 'bo', 'cy'] });
  const { gm, ann, bo, cy } = table.people;
  for (const person of [ann, bo, cy]) {
    await person.run('/character quick', { name: `${person.name}ika` });
    await person.run('/me', { 'dm-nudges': true });
  }
  await gm.run('/turn', { who: 'everyone' });
  table.admin.closeDms(bo);
  table.expectRefusal(50007);
  await table.skip(36);
  expect([ann, bo, cy].map((person) => person.dms().length)).toEqual([1, 0, 1]);
  expect(table.last()).toMatchObject({ pinged: ['Bo'], text: expect.not.stringContaining('to post') });
});

test('a turn carries the button for its post', async () => {
  const table = await playersUp();
  const { gm, ann, bo } = table.people;
  await ann.press('Write a post');
  await ann.submit({ 'Your post': 'I knock.' });
  expect(table.last()).toMatchObject({ author: 'Doru', text: 'I knock.' });
  await bo.press('Pass');
  await gm.press('My turn');
  await gm.press('Write a post');
  await gm.submit({ 'Your post': 'It opens.' });
  expect(table.board().text).toContain('Ann and Bo to post, or pass');
});
