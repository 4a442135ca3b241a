import { expect, test } from 'vitest';
import { buttonsIn } from '../../src/practice/stand-in/shapes/tree.ts';
import { openCampaign } from '../support/campaigns.ts';
import { giveOrder, openVoyage, respond } from './voyage.ts';

const FALL = { kind: 'individual', type: 'body', stakes: 'The floor gives.', who: 'Rook' };
const count = (table, text) => table.messages().filter((message) => message.text.includes(text)).length;

test('Respond works once, after a restart and eight days', async () => {
  const table = await openVoyage();
  const card = await table.people.gm.run('/conflict', FALL);
  await table.restart();
  await table.skip(8 * 24);
  await table.people.bo.press('Respond', { on: card });
  await table.restart();
  expect((await table.people.bo.submit({ How: 'I jump.' })).text).toContain('🎲');
  expect(table.read(card.message).buttons).toEqual([]);
  // A phone that has not redrawn the card can still send its button.
  const [{ custom_id }] = buttonsIn(card.message.components);
  const again = await table.people.bo.forge(3, { custom_id, component_type: 2 }, card.message);
  expect(again).toMatchObject({ private: true, text: expect.stringContaining('rolled or dropped') });
});

test('an interaction that arrives twice makes one roll and one injury', async () => {
  const table = await openVoyage();
  await table.people.gm.run('/conflict', FALL);
  await table.people.bo.press('Respond');
  table.discord.gateway.repeat('INTERACTION_CREATE');
  table.dice(2, 2);
  await table.people.bo.submit({ How: 'I jump.' });
  expect(count(table, '🎲')).toBe(1);
  expect(table.board().text).toContain('1 injury');
});

test('the last two voters pressing together make one close, and Roll tapped twice one roll', async () => {
  const table = await openVoyage({ players: ['ann', 'bo'] });
  const { gm, ann, bo } = table.people;
  for (const person of [gm, ann, bo]) await person.run('/end-words', { first: person.name, second: 'dust' });
  for (const person of [gm, ann, bo]) await person.press('Vote');
  await gm.submit({ Words: ['DUST'] });
  await Promise.all([ann, bo].map((person) => person.submit({ Words: ['DUST'] })));
  expect(count(table, 'All that the crew remembers')).toBe(1);

  await giveOrder(table);
  await bo.press('Dispute');
  const on = table.last();
  await Promise.all([ann.press('Roll', { on }), ann.press('Roll', { on })]);
  expect(count(table, '🎲')).toBe(1);
});

test('when the commander leaves the server in mid-conflict, it ends and Command can be taken', async () => {
  const table = await openVoyage();
  const { gm, ann, bo } = table.people;
  await gm.run('/conflict', { kind: 'ship', type: 'mind', stakes: 'A signal.' });
  table.admin.removeMember(table.guild, ann);
  table.expectRefusal(10007);
  await table.skip(37);
  expect(count(table, 'There is nobody to roll it')).toBe(1);
  expect((await bo.press('Take Command')).text).toContain('Rook takes Command');
});

test('a conflict in a thread is answered there, and one in a private thread is turned away', async () => {
  const table = await openVoyage();
  const { gm, bo } = table.people;
  const [open, closed] = [table.addThread('Hold'), table.addThread('Aside', { privateTo: [bo] })];
  await table.restart();
  await gm.in(open).run('/conflict', FALL);
  expect((await respond(bo.in(open))).message.channelId).toBe(open.id);
  expect((await gm.in(closed).run('/conflict', FALL)).text).toContain('before the whole table');
});

test('people’s text stays text, and pings nobody', async () => {
  const table = await openCampaign('after-the-end', { players: ['ann'] });
  const { gm, ann, onlooker } = table.people;
  await ann.run('/character quick', { name: '**JC _Q_' });
  await ann.run('/ship quick', { name: '@everyone' });
  await ann.press('Approve');
  await ann.run('/end-words', { first: '@everyone', second: `<@${onlooker.id}>` });
  await gm.run('/end-words', { first: '```', second: '@everyone' });
  await gm.run('/conflict', { kind: 'ship', type: 'mind', stakes: 'Hm.\n### JC: YES, and…' });
  const result = await respond(ann, [], '@here\n🎲 6 = 99');
  expect(result.text).toContain('**JC _Q_:');
  expect(result.raw).toContain('\n> 🎲 6 = 99');
  expect(table.board().text).toContain(`The End: <@${onlooker.id}> · @EVERYONE · \`\`\`\n@everyone · Medium`);
  expect(new Set(table.messages().flatMap(({ pinged }) => pinged))).toEqual(new Set(['GM', 'Ann']));
});

test('a name is found however it is typed, and an unclear one gets the candidates', async () => {
  const table = await openCampaign('after-the-end', { players: ['ann', 'bo'] });
  const { gm, ann, bo } = table.people;
  await ann.run('/character quick', { name: "O'Neil" });
  await bo.run('/character quick', { name: 'Rareș' });
  expect((await gm.run('/conflict', { ...FALL, who: 'o’neil' })).text).toContain("O'Neil rolls");
  expect((await gm.run('/crew harm', { who: 'rares' })).text).toContain('Rareș is hurt');
  expect((await gm.run('/crew harm', { who: 'e' })).text).toContain("Do you mean O'Neil or Rareș?");
});

test('a refused form keeps what was typed, and a half-made character outlives a restart', async () => {
  const table = await openVoyage({ players: ['ann'], ship: false, begun: false });
  const { bo } = table.people;
  await bo.press('Join');
  await bo.press('Make a character');
  await bo.submit({ Name: 'vega', Work: 'Welder', Loss: 'Mo', Drive: 'Rage', Theory: 'Bees' });
  expect((await bo.press('Fix')).form.fields.map(({ value }) => value)).toEqual([
    'vega',
    'Welder',
    'Mo',
    'Rage',
    'Bees',
  ]);
  await bo.submit({ Name: 'Rook' });
  await table.restart();
  expect((await bo.run('/character create')).text).toMatch(/Rook[\s\S]*Welder/);
  const { fields } = (await bo.press('Next: ratings')).form;
  expect(fields.slice(0, 3).map(({ options }) => options.length)).toEqual([24, 6, 13]);
  expect((await bo.submit()).text).toContain('Rook joins the crew');
});

test('/roll answers the conflict asked of me, and calls none of its own', async () => {
  const table = await openVoyage();
  const { gm, bo } = table.people;
  expect((await bo.run('/roll')).text).toContain('No such roll is asked');
  await gm.run('/conflict', FALL);
  expect((await bo.run('/roll', { dice: 'mind' })).text).toContain('No such roll is asked');
  expect((await bo.run('/roll', { dice: 'Body' })).form.title).toBe('BODY conflict');
});

test('the EM amends a roll, follows one up, and can undo a death', async () => {
  const table = await openVoyage();
  const { gm, bo } = table.people;
  await gm.run('/conflict', { ...FALL, type: 'mind' });
  table.dice(4);
  await respond(bo, ['Work']);
  await gm.press('Amend');
  expect((await gm.submit({ Answers: ['Work'], Adjustment: '−1' })).text).toContain('needs its reason');
  await gm.press('Fix');
  expect((await gm.submit({ Reason: 'Dark' })).text).toMatch(
    /Rook: NO\n[\s\S]*strikes the claim to Work[\s\S]*🎲 4 · −1 MIND, −1 adjustment = 2/,
  );
  await gm.press('Follow up');
  expect((await gm.submit({ Type: 'BODY' })).text).toMatch(/BODY conflict\nThe floor gives/);

  await gm.run('/crew harm', { who: 'Rook', fatal: true });
  await gm.press('Confirm death');
  await gm.run('/undo');
  await gm.press('Undo it');
  await gm.press('My turn');
  await gm.press('Spare them');
  expect(table.board().text).toMatch(/Bo to respond[\s\S]*Rook \(Bo\) · Navigation, Helm, Medical/);
});

test('the ship is drawn with alt text, beside the crew’s own sketch; anything but a picture is refused by name', async () => {
  const table = await openVoyage();
  const { gm, ann } = table.people;
  await gm.run('/ship damage', { station: 'Helm', fail: true });
  const {
    message,
    files: [plan],
  } = await ann.run('/ship show');
  expect(message.components[0].components.find(({ items }) => items).items[0].description).toMatch(
    /Petrel[\s\S]*Helm[^.]*fail/i,
  );
  const notes = { name: 'deck.png', contentType: 'image/png', bytes: Buffer.from('%PDF-1.7 and so on') };
  expect((await ann.run('/ship layout', { image: notes })).text).toContain('deck.png is a PDF file');
  await ann.run('/ship layout', { image: { ...notes, bytes: plan.bytes } });
  await table.restart();
  const shown = await table.people.onlooker.run('/ship show');
  expect(shown.private).toBe(false);
  expect(shown.files[1].bytes.equals(plan.bytes)).toBe(true);
}, 30_000);

test('the ledger can be read to its end', async () => {
  const table = await openVoyage();
  const { gm, bo } = table.people;
  for (let thing = 1; thing <= 21; thing++) {
    await bo.run('/ship search', { for: `crate ${thing}` });
    await gm.press('Plain');
  }
  expect((await bo.run('/ship search', { for: 'The Crate 1' })).text).toMatch(/That has been[\s\S]*allow it again/);
  expect((await bo.run('/ship search')).text).toMatch(/crate 21 \(Rook\)[\s\S]*crate 2 /);
  expect((await bo.press('Older')).text).toContain('crate 1 (Rook)');
});

test('the EM’s prompts cope with an unknown word, keep changes, and favour whoever has rolled least', async () => {
  const table = await openVoyage({ players: ['ann', 'bo'] });
  const { gm, ann, bo } = table.people;
  expect((await gm.run('/prompts')).text).toContain('yet to be chosen');
  for (const person of [gm, ann]) await person.run('/end-words', { first: 'voices', second: 'fiery' });
  await bo.run('/end-words', { first: 'voices', second: 'zzyxq' });
  await gm.run('/conflict', { ...FALL, type: 'mind', who: 'Vega' });
  await respond(ann);

  expect((await gm.press('Prompts')).text).toMatch(/VOICES: sound[\s\S]*ZZYXQ: I know no synonyms/);
  await gm.press('Change synonyms');
  await gm.submit({ ZZYXQ: 'static,hiss\nsnow', FIERY: '' });
  await table.restart();
  for (let deal = 0; deal < 5; deal++) {
    const { text } = await gm.run('/prompts');
    expect(text).toMatch(/FIERY: I know no[\s\S]*ZZYXQ: static, hiss, snow\n/);
    expect(text).toMatch(/Sparks\n✨ \w+( \+ \w+){1,2}, at \w+\nHook it to Rook’s/);
  }
}, 30_000);

test('its commands point elsewhere in a Post-Self channel', async () => {
  const { gm } = (await openCampaign('post-self')).people;
  expect(await gm.run('/conflict', FALL)).toMatchObject({ private: true, text: expect.stringContaining('/ask-roll') });
});
