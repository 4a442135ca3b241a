import { expect, test } from 'vitest';
import { giveOrder, openVoyage } from '../after-the-end/voyage.ts';
import { openCampaign } from '../support/campaigns.ts';

async function openNight() {
  const table = await openCampaign('post-self');
  await table.people.ann.run('/character quick', { name: 'Doru' });
  await table.people.bo.run('/character quick', { name: 'JC' });
  return table;
}

test('Join gives the first move before the small print, and the way to the rules', async () => {
  const { ann } = (await openCampaign('after-the-end', { players: [], begun: false })).people;
  await ann.press('Join');
  expect(ann.last().text).toMatch(/^Your move: give two End words[\s\S]*A plain message/);
  expect((await ann.press('How to play')).text).toContain('Master of the End');
});

test('someone who has asked to join is told so, and is not offered Join again', async () => {
  const { cy } = (await openCampaign('post-self')).people;
  expect((await cy.press('Join')).text).toContain('You have asked to join');
  expect(await cy.run('/status')).toMatchObject({
    text: expect.stringContaining('You have asked to join'),
    buttons: [],
  });
});

test('a GM who is to narrate is told how to call for a roll', async () => {
  const voyage = await openVoyage();
  await voyage.people.gm.run('/turn', { who: 'The EM' });
  expect((await voyage.people.gm.run('/status')).text).toMatch(/happens next\.\n.*\/conflict/);
  expect((await (await openNight()).people.gm.run('/status')).text).toMatch(/happens next\.\n.*\/ask-roll/);
});

test('My turn shows the stakes and the odds as they are now, and a cost before it is paid', async () => {
  const table = await openNight();
  const { gm, ann, bo } = table.people;
  await gm.run('/ask-roll', { who: 'Doru', stat: 'canny', stakes: 'The clerk looks up.' });
  await gm.run('/track forward', { who: 'Doru' });
  const status = await ann.run('/status');
  expect(status.text).toMatch(/roll Canny\.\nThe clerk looks up\.\n2d6 .*\+1 forward\nsuccess/);
  expect(status.buttons).not.toContain('Still my turn');
  table.dice(4, 4);
  await bo.run('/leverage help', { who: 'Doru' });
  await gm.press('Name the cost');
  await gm.submit({ 'The cost': 'He learns your name.' });
  expect((await bo.run('/status')).text).toContain('help for Doru.\nHe learns your name.');
});

test('My turn shows an order and its odds beside the stances', async () => {
  const table = await openVoyage();
  await giveOrder(table);
  expect((await table.people.bo.run('/status')).text).toMatch(/Vega’s order\.\nFull ahead\.\nd6 .*\nAs it stands: /);
});

test('a declaration says when its roll has gone to someone else', async () => {
  const table = await openVoyage();
  const { gm, bo } = table.people;
  const { message } = await gm.run('/conflict', { kind: 'station', type: 'mind', stakes: 'Debris.', station: 'Helm' });
  await bo.run('/ship assign', { post: 'Helm', who: 'Juno' });
  expect(table.read(message).text).toContain('It has passed to Juno.\n@Cy');
});

test('someone who has lent their posts is not told to find one', async () => {
  const { cy } = (await openVoyage()).people;
  await cy.run('/away', { until: '3 days' });
  await cy.press('Stance and posts');
  await cy.submit({ Lend: 'Rook' });
  const status = await cy.run('/status');
  expect(status.text).not.toContain('no post');
  expect(status.buttons).not.toContain('Take station');
});

test('when turns lapse, the card says who is next, without a ping', async () => {
  const table = await openNight();
  await table.people.gm.run('/turn', { who: 'Everyone' });
  await table.skip(37);
  const [lapse] = await table.skip(12);
  expect(lapse).toMatchObject({ text: expect.stringContaining('Over to GM.'), pinged: [], buttons: ['My turn'] });
});

test('when several are late, the GM can mark any one of them away', async () => {
  const table = await openCampaign('post-self');
  const { gm } = table.people;
  await table.skip(37);
  await table.skip(12);
  expect((await gm.press('Mark Bo away')).text).toMatch(/will Bo be away.*their name as who/s);
  expect((await gm.press('A week')).all).toContain('Bo is away');
});

test('a player with no character is not offered a post in character', async () => {
  const { gm, ann } = (await openCampaign('post-self')).people;
  await gm.run('/turn', { who: 'Everyone' });
  const { buttons } = await ann.run('/status');
  expect(buttons).toContain('Pass');
  expect(buttons).not.toContain('Write a post');
});

test('harm names its cure, and both lead on to My turn', async () => {
  const { gm } = (await openVoyage()).people;
  const leadsOn = (text) => ({ text: expect.stringContaining(text), buttons: ['My turn'] });
  expect(await gm.run('/crew harm', { who: 'Rook', injuries: 2 })).toMatchObject(leadsOn('/crew heal'));
  expect(await gm.run('/ship damage', { station: 'Helm' })).toMatchObject(leadsOn('/ship repair'));
  expect(await gm.run('/crew heal', { who: 'Rook', injuries: 1 })).toMatchObject(leadsOn('partly healed'));
});

test('a scene whose opening hands the spotlight on calls the players', async () => {
  const { gm } = (await openNight()).people;
  expect(await gm.run('/scene open', { title: 'Untold' })).toMatchObject({ pinged: [], buttons: [] });
  expect(await gm.run('/scene open', { title: 'The desk', description: 'A queue.' })).toMatchObject({
    pinged: ['Ann', 'Bo'],
    buttons: ['Write a post', 'Pass'],
  });
});
