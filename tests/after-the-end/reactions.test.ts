import { expect, test } from 'vitest';
import { giveOrder, openVoyage } from './voyage.ts';

async function openOrder(options = {}) {
  const table = await openVoyage(options);
  const card = await giveOrder(table);
  const rolls = () => table.messages().filter(({ text }) => text.includes('🎲'));
  return { table, card, rolls, now: () => table.read(card).text, ...table.people };
}

test('the card is seeded with both thumbs and calls the crew, and the last support rolls it', async () => {
  const { table, card, rolls, bo, cy } = await openOrder();
  expect(Object.keys(table.read(card).reactions)).toEqual(['👍', '👎']);
  expect(card.pinged).toEqual(['Bo', 'Cy']);
  await bo.react('👍🏽');
  expect(rolls()).toEqual([]);
  table.dice(6);
  await cy.react('👍');
  expect(rolls()[0].text).toMatch(/Support: Rook and Juno\n🎲 6 · −1 SPIRIT, \+2 support = 7/);
  expect(table.read(card).buttons).toEqual([]);
});

test('a person’s last act stands, and only the reaction that set a stance withdraws it', async () => {
  const { table, now, bo } = await openOrder();
  await bo.react('👍');
  await bo.react('👎');
  await bo.unreact('👍');
  expect(now()).toContain('Dispute: Rook');
  await bo.unreact('👎');
  expect(now()).not.toContain(': Rook');
  expect(table.board().text).toMatch(/Bo.* to take a stance/);
  await bo.react('👍');
  await bo.press('Neutral');
  await bo.unreact('👍');
  expect(now()).toContain('Neutral: Rook');
});

test('reactions by the EM, the commander, the dead and onlookers count for nothing', async () => {
  const { now, rolls, gm, ann, bo, cy, onlooker } = await openOrder();
  await gm.run('/crew harm', { who: 'Juno', fatal: true });
  await gm.press('Confirm death');
  for (const person of [gm, ann, cy, onlooker]) await person.react('👎');
  expect(now()).not.toContain('Dispute:');
  expect((await cy.press('Dispute')).text).toContain('no character in play');
  await bo.react('👍');
  expect(rolls()[0].text).toContain('−1 SPIRIT, +1 support =');
});

test('after Revise, reactions on the old card do not count, and the same thumb counts on the new', async () => {
  const { table, card, rolls, ann, bo, cy } = await openOrder();
  await cy.react('👍');
  expect((await bo.react('👎')).pinged).toEqual(['Ann']);
  expect((await ann.press('Revise')).form.fields[0].value).toBe('Full ahead.');
  const { message: revised } = await ann.submit({ 'Your new order': 'Half ahead.' });
  await table.restart();
  await bo.react('👍', card);
  expect(table.read(revised).text).not.toMatch(/Support:|Dispute:/);
  for (const person of [bo, cy]) await person.react('👍', revised);
  expect(rolls()[0].text).toMatch(/Half ahead\.[\s\S]*\+2 support/);
});

test('reactions made while the bot was down are all read before the roll', async () => {
  const { table, rolls, bo, cy, ann } = await openOrder();
  await bo.react('👍');
  await table.stop();
  await cy.react('👍');
  await bo.unreact('👍');
  await bo.react('👎');
  await table.start();
  expect(rolls()).toEqual([]);
  expect((await ann.press('Roll')).text).toContain('+1 support, −1 dispute');
});

test('both thumbs made while the bot was down are neutral, and an old thumb does not undo a later button', async () => {
  const { table, rolls, bo, cy } = await openOrder();
  await bo.react('👎');
  await bo.press('Support');
  await table.stop();
  await cy.react('👍');
  await cy.react('👎');
  await table.start();
  expect(rolls()[0].text).toMatch(/Support: Rook\nNeutral: Juno/);
});

test('only the EM can press Roll now, and silence is then neutral', async () => {
  const { card, gm, ann } = await openOrder();
  expect(await ann.press('Roll now', { on: card })).toMatchObject({
    private: true,
    text: expect.stringMatching(/Only the EM/),
  });
  expect((await gm.press('Roll now', { on: card })).text).toContain('Neutral: Rook and Juno');
});

test('the EM can undo a ship conflict step by step, and reactions count again once the roll is undone', async () => {
  const { table, rolls, gm, bo, cy } = await openOrder();
  const undo = async () => (await gm.run('/undo')).text + (await gm.press('Undo it')).text;
  await bo.press('Support');
  await cy.press('Neutral');
  expect(await undo()).toContain('🎲');
  await cy.react('👍');
  expect(rolls().at(-1).text).toContain('+2 support');
  await undo();
  expect(await undo()).toContain('Rook’s stance');
  expect(await undo()).toContain('a response to a conflict');
  expect(table.board().text).toContain('Ann to respond');
});

test('a deleted card is posted again with the stances that were taken', async () => {
  const { table, card, rolls, bo, cy } = await openOrder();
  await bo.react('👍');
  table.admin.deleteMessage(card);
  await table.settle();
  await cy.react('👍');
  expect(rolls()[0].text).toContain('+2 support');
});

test('someone away leaves a standing stance and lends their posts', async () => {
  const table = await openVoyage();
  const { gm, ann, bo, cy } = table.people;
  await bo.run('/away', { until: '5 days' });
  await bo.press('Stance and posts');
  expect((await bo.submit({ 'Standing stance': 'Dispute', 'Lend my posts': 'Juno' })).pinged).toEqual(['Cy']);
  expect((await giveOrder(table)).pinged).toEqual(['Cy']);
  await cy.react('👍');
  expect((await ann.press('Roll')).text).toContain('Dispute: Rook');
  const atHelm = await gm.run('/conflict', { kind: 'station', type: 'mind', stakes: 'Rocks.', station: 'Helm' });
  expect(atHelm.text).toMatch(/Juno rolls[\s\S]*−6 stations held/);
  expect((await bo.run('/away', { until: 'back' })).all).toContain('passes to Rook');
});
