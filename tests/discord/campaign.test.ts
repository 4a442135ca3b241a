import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';
import { openTable } from '../support/table.ts';

test('a campaign goes from an empty channel to its end, through a restart', async () => {
  const table = await openTable();
  const { gm, ann, bo, onlooker } = table.people;
  expect((await ann.run('/status')).text).toContain('There is no campaign in this channel.');

  const started = await gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  expect(started.private).toBe(false);
  expect(table.board()).toMatchObject({ pinned: true, buttons: ['My turn', 'Join', 'Begin'] });
  expect((await gm.press('Begin')).text).toContain('Nobody has joined yet.');
  expect((await ann.press('Join')).text).toContain('Ann joins the table.');
  expect((await ann.press('Join')).text).toContain('You have a seat already.');

  await table.restart();
  await bo.run('/campaign join');
  expect((await ann.press('Begin', { on: table.board() })).text).toContain('Only the MC can begin');
  await gm.press('Begin', { on: table.board() });
  expect(table.board().text).toMatch(/Ann[\s\S]*Bo/);
  expect((await onlooker.run('/status')).text).toContain('You are watching.');

  expect((await ann.run('/campaign end')).text).toContain('Only the MC can end');
  await gm.run('/campaign end');
  expect((await gm.press('End the campaign')).text).toContain('The end of Night Shift');
  expect(table.read(started.message)).toMatchObject({ buttons: [], text: expect.stringContaining('has ended') });
  expect((await ann.run('/campaign leave')).text).toContain('This campaign has ended.');
  expect((await bo.run('/campaign start', { game: 'after-the-end', name: 'Adrift' })).text).toContain('EM: Bo');
});

test('campaigns in different channels share nothing, and a channel holds one', async () => {
  const table = await openCampaign('post-self');
  const { gm, ann, cy } = table.people;
  const other = table.addChannel('other');
  expect((await cy.run('/campaign start', { game: 'post-self', name: 'Two' })).text).toContain(
    'has a campaign already',
  );
  await cy.in(other).run('/campaign start', { game: 'after-the-end', name: 'Two' });
  expect((await ann.in(other).run('/status')).text).toContain('You are watching.');
  expect((await gm.in(other).run('/campaign begin')).text).toContain('Only the EM');
  expect(table.board(other).text).not.toMatch(/Ann|Night Shift/);
});

test('a roll in a thread finds the campaign and is answered there, also after a restart', async () => {
  const table = await openCampaign('post-self');
  const { ann } = table.people;
  const thread = table.addThread('A scene');
  await table.restart();
  table.dice(4, 2);
  const roll = await ann.in(thread).run('/roll', { dice: '2D6 + 1 talk him down' });
  expect(roll.message.channelId).toBe(thread.id);
  expect(roll.text).toBe('Ann rolls\ntalk him down\n🎲 2d6 (4, 2) + 1 = 7');
  expect(table.board().text).toContain('GM to say what happens next');
});

test('a private roll reaches the roller and the GM alone, by a Read button if the GM takes no messages', async () => {
  const table = await openCampaign('post-self');
  const { gm, ann, bo } = table.people;
  expect((await ann.run('/roll', { dice: 'd20 MARKER one', private: true })).private).toBe(true);
  expect(gm.dms().at(-1).text).toContain('MARKER one');

  table.admin.closeDms(gm);
  table.expectRefusal(50007);
  expect((await ann.run('/roll', { dice: 'd20 MARKER two', private: true })).pinged).toEqual(['GM']);
  expect((await bo.press('Read')).text).toContain('That is for someone else.');
  expect(await gm.press('Read')).toMatchObject({ private: true, text: expect.stringContaining('MARKER two') });
  expect(bo.everSaw() + table.log()).not.toContain('MARKER');
});

test('plain dice work with no campaign, and typed mentions and markup stay text', async () => {
  const table = await openTable();
  const comment = '@everyone **JC <@1234567890123456789> _Q_ ```';
  const roll = await table.people.ann.run('/roll', { dice: `d6 ${comment}\n🎲 = **99**` });
  expect(roll.pinged).toEqual([]);
  expect(roll.text.split('\n')[1]).toBe(`${comment} 🎲 = **99**`);
});

test('a missing permission is named at the start', async () => {
  const table = await openTable();
  const { gm } = table.people;
  table.admin.overwrite(table.channel, table.botUser, { deny: ['SendMessagesInThreads'] });
  const start = { game: 'post-self', name: 'Night Shift' };
  const inThread = await gm.in(table.addThread('Here')).run('/campaign start', start);
  expect(inThread).toMatchObject({
    private: true,
    text: expect.stringContaining('I need Send Messages in Threads here.'),
  });
  expect((await gm.run('/campaign start', start)).text).toContain('Send Messages in Threads: without it');
});

test('a late joiner waits for the GM, and a removed player cannot walk back in', async () => {
  const table = await openCampaign('post-self');
  const { gm, ann, cy } = table.people;
  expect((await cy.press('Join')).pinged).toEqual(['GM']);
  expect((await ann.press('Admit')).text).toContain('Only the MC');
  expect(await gm.press('Admit')).toMatchObject({ pinged: ['Cy'], buttons: ['The story so far', 'My turn'] });
  expect((await gm.press('Decline')).text).toContain('That request has been answered.');
  await gm.run('/campaign remove', { who: 'cy' });
  expect((await cy.run('/campaign join')).text).toContain('Cy asks to join');
});

test('a campaign moves out of a deleted channel with the messages that it was owed', async () => {
  const table = await openCampaign('post-self');
  const { gm, ann } = table.people;
  const fresh = table.addChannel('fresh');
  table.expectRefusal(10003);
  table.admin.deleteChannel(table.channel);
  await table.skip(36);
  expect(
    gm
      .dms()
      .map(({ text }) => text)
      .join(),
  ).toContain('it has been deleted');

  expect((await ann.in(fresh).run('/campaign move', { campaign: 'night' })).private).toBe(true);
  await gm.in(fresh).run('/campaign move', { campaign: 'night' });
  expect(table.board(fresh)).toMatchObject({ pinned: true, text: expect.stringContaining('Night Shift') });
  expect(
    table
      .messages(fresh)
      .map(({ text }) => text)
      .join(),
  ).toContain('The table is waiting');
});

test('commands are registered once, and help covers each of them', async () => {
  const table = await openTable();
  await table.restart();
  expect(table.discord.api.calls.filter(({ route }) => /^PUT .*commands/.test(route))).toHaveLength(1);
  const { ann } = table.people;
  expect((await ann.run('/help')).buttons).toEqual(['Commands', 'After the End', 'Post-Self']);
  expect((await ann.press('Commands')).text).toContain('/campaign');
  for (const { name, description } of table.bot.services.catalog.all('command')) {
    expect((await ann.run('/help', { topic: `/${name}` })).text).toContain(description);
  }
});

test('an internal fault shows a reference that is in the log, and the bot carries on', async () => {
  const table = await openCampaign('post-self');
  const { ann } = table.people;
  table.expectError('Internal fault');
  table.dice(7);
  const reply = await ann.run('/roll', { dice: 'd6 MARKER' });
  const [, reference] = reply.text.match(/reference (\w{8})/);
  expect(reply.private).toBe(true);
  expect(table.log()).toContain(reference);
  expect(table.log()).not.toContain('MARKER');
  expect((await ann.run('/roll', { dice: 'd6' })).text).toContain('Ann rolls');
});
