import { expect, test } from 'vitest';
import { giveOrder, openVoyage, respond } from '../after-the-end/voyage.ts';
import { quickTable } from '../post-self/setting.ts';
import { exported, undo, wholeRecap } from './support.ts';

const hatch = { kind: 'individual', type: 'body', stakes: 'The hatch blows.', who: 'Vega' };

test('the GM goes back through a death, its roll and its declaration, even after narrating', async () => {
  const table = await openVoyage();
  const { gm, ann, bo } = table.people;
  const before = (await ann.run('/sheet')).text;
  const declared = await gm.run('/conflict', { ...hatch, adjustment: -3, reason: 'No air' });
  table.dice(1);
  const rolled = await respond(ann);
  await gm.press('Confirm death');
  await gm.post('She is gone.');
  await table.restart();

  const preview = await gm.run('/undo');
  expect(preview).toMatchObject({
    private: true,
    text: expect.stringMatching(/Take this back.*A ruling on a death.*Vega/s),
  });
  expect(table.board().text).toContain('Remembered: Vega');
  expect(await gm.press('Undo it')).toMatchObject({
    private: false,
    text: expect.stringContaining('GM took back a ruling on a death'),
  });
  expect(table.board().text).toMatch(/Vega \(Ann\).*Command/);

  await table.skip(40);
  const back = await undo(gm);
  expect(back.pinged).toEqual(['Ann']);
  expect(table.read(rolled.message)).toMatchObject({
    buttons: [],
    raw: expect.stringMatching(/taken back.*~~.*NO, and….*~~/s),
  });
  const due = new Date(table.now() + 48 * 3_600_000).toISOString().slice(0, 16);
  expect((await ann.run('/status')).text).toContain(`Due ${due}`);
  expect((await ann.run('/sheet')).text).toBe(before);

  await undo(gm);
  expect(table.read(declared.message)).toMatchObject({
    buttons: [],
    text: expect.stringContaining('This was taken back'),
  });
  expect((await ann.run('/status')).buttons).not.toContain('Respond');
  expect(await exported(bo)).toMatch(/<del>.*The hatch blows.*<del>.*NO, and….*<del>.*Vega/s);
  expect(await wholeRecap(bo)).toMatch(/taken back.*NO, and…/s);
});

test('an undone roll can be made again, and the record has both', async () => {
  const table = await openVoyage();
  const { gm, ann } = table.people;
  const declared = await gm.run('/conflict', { ...hatch, type: 'mind' });
  table.dice(1, 6);
  await respond(ann);
  expect((await ann.run('/undo')).text).toContain('Only the EM can undo it');
  await undo(gm);
  await ann.press('Respond', { on: declared });
  await ann.submit({ [ann.form.fields[0].label]: 'Again.' });
  const rolls = JSON.parse(await exported(ann, 'json')).entries.filter(({ type }) => type === 'conflict-rolled');
  expect(rolls.map(({ undone, lines }) => [undone, lines.join().match(/🎲 (\d)/)[1]])).toEqual([
    [true, '1'],
    [false, '6'],
  ]);
});

test('undoing a ship’s roll brings its card back to life, and old reactions do not roll it again', async () => {
  const table = await openVoyage();
  const { gm, bo, cy } = table.people;
  const card = await giveOrder(table);
  await bo.press('Support');
  await cy.react('👍');
  expect(table.read(card).buttons).toEqual([]);

  await undo(gm);
  await table.restart();
  const revived = table.messages().findLast(({ buttons }) => buttons.includes('Dispute'));
  expect(table.read(card)).toBeUndefined();
  expect(revived.text).toMatch(/Support.*Rook/);
  expect((await cy.run('/status')).buttons).toContain('Support');

  expect((await undo(gm)).text).toContain('GM took back a stance by Bo');
  expect((await bo.run('/status')).buttons).toContain('Support');
  await undo(gm);
  expect(table.read(revived)).toMatchObject({ buttons: [], text: expect.stringMatching(/taken back.*Full ahead/s) });
});

test('an undo that would only roll again is refused, and throws no die', async () => {
  const table = await openVoyage();
  const { gm, bo, cy } = table.people;
  await giveOrder(table);
  await bo.press('Support');
  await cy.press('Support');
  await cy.run('/away', { until: '3 days' });
  table.dice(5);
  expect((await gm.run('/undo')).text).toContain('would happen again at once, with new dice');
  expect((await bo.run('/roll', { dice: 'd6' })).text).toContain('(5)');
});

test('a player’s stance cannot be taken back once the roll has counted it', async () => {
  const table = await openVoyage();
  const { bo, cy } = table.people;
  await giveOrder(table);
  await bo.press('Dispute');
  expect(await undo(bo)).toMatchObject({ private: false, text: expect.stringContaining('Bo took back a stance') });
  await bo.press('Support');
  await cy.press('Support');
  expect((await bo.run('/undo')).text).toMatch(
    /A stance by Bo cannot be taken back: a stance by Cy came after.*EM can undo both/s,
  );
});

test('the dead cannot come back to a player who has begun another, and the draft stays unnamed', async () => {
  const table = await openVoyage();
  const { gm, ann } = table.people;
  await ann.run('/character retire');
  await ann.press('Retire');
  await ann.run('/character create');
  await ann.submit({ Name: 'Lyra', Work: 'a', Loss: 'b', Drive: 'c', Theory: 'd' });
  expect((await gm.run('/undo')).text).toContain(
    'A retirement by Ann cannot be taken back: a move that is not yours to see',
  );
  expect(await undo(ann)).toMatchObject({ private: true });
  await undo(gm);
  expect(table.board().text).toMatch(/Vega \(Ann\).*Command/);
  expect(gm.everSaw()).not.toContain('Lyra');
});

test('the approval that launched the ship stands once play has built on it', async () => {
  const table = await openVoyage();
  const { gm, cy } = table.people;
  await gm.run('/conflict', hatch);
  expect((await cy.run('/undo')).text).toContain('cannot be taken back');
  await undo(gm);
  await undo(cy);
  expect(table.messages().some(({ buttons }) => buttons.includes('Approve'))).toBe(true);
  await cy.press('Approve');
  expect(table.last().text).toContain('Petrel is launched');
});

test('a player takes back their own last change of Leverage, past chatter and others’ moves, and no more', async () => {
  const { gm, ann, bo, onlooker } = await quickTable();
  const score = async () => (await ann.run('/leverage show', { who: 'Doru' })).text.match(/Toward JC: (\S+)/)[1];
  await ann.run('/leverage raise', { who: 'JC' });
  await ann.run('/leverage raise', { who: 'JC' });
  await bo.run('/leverage lower', { who: 'Doru' });
  await ann.post('Oops.');
  expect((await undo(ann)).raw).toMatch(/took back a change of Leverage.*~~.*rises to/s);
  expect(await score()).toBe('+1');
  expect((await ann.run('/undo')).text).toContain('taken back already');
  expect((await onlooker.run('/undo')).text).toContain('no seat');

  expect((await undo(gm)).text).toContain('a change of Leverage by Bo');
  await undo(gm);
  expect(await score()).toBe('+0');
  expect((await gm.run('/undo')).text).toContain('no game move to take back');
});

test('the button takes back the move that was shown, once, and no other', async () => {
  const { table, gm, ann, bo } = await quickTable();
  await ann.run('/leverage raise', { who: 'JC' });
  const stale = await gm.run('/undo');
  await bo.run('/leverage raise', { who: 'Doru' });
  expect((await gm.press('Undo it', { on: stale })).text).toContain('Another move has been made');
  const fresh = await gm.run('/undo');
  await Promise.all([gm.press('Undo it', { on: fresh }), gm.press('Undo it', { on: fresh })]);
  expect(table.messages().filter(({ text }) => text.includes('took back'))).toHaveLength(1);
});

test('a fork that has spoken cannot be unmade', async () => {
  const { gm, ann } = await quickTable();
  const forked = await ann.run('/fork create', { purpose: 'Scout' });
  await ann.run('/say', { text: 'Here.', as: forked.text.match(/Doru#\w+/)[0] });
  for (const person of [gm, ann]) expect((await person.run('/undo')).text).toContain('a post by Ann came after it');
});

test('a former GM cannot take back what they did in the chair', async () => {
  const { gm, ann } = await quickTable();
  await gm.run('/leverage set', { who: 'Doru', toward: 'JC', score: 2 });
  await gm.run('/campaign hand-over', { to: ann });
  expect((await gm.run('/undo')).text).toContain('Your last move was a hand-over');
  expect((await undo(ann)).text).toContain('a correction of Leverage by GM');
});

test('a roll that the deadline brought about can be undone, and the crew gets a whole pace again', async () => {
  const table = await openVoyage();
  const { gm, cy } = table.people;
  await giveOrder(table);
  const rolls = (messages) => messages.filter(({ text }) => /^Vega: (YES|NO)/m.test(text));
  expect(rolls(await table.skip(49))).toHaveLength(1);
  expect((await undo(gm)).pinged).toEqual(expect.arrayContaining(['Bo', 'Cy']));
  expect(rolls(await table.skip(47))).toHaveLength(0);
  expect((await cy.run('/status')).buttons).toContain('Support');
  expect(rolls(await table.skip(2))).toHaveLength(1);
});

test('undoing a change to the ship’s draft brings back the card that it replaced, approvals and all', async () => {
  const table = await openVoyage({ ship: false });
  const { ann, bo, cy } = table.people;
  const drafts = () => table.messages().filter(({ buttons }) => buttons.includes('Approve'));
  await ann.run('/ship quick', { name: 'Petrel' });
  await bo.press('Approve');
  const [before] = drafts();
  await cy.press('Edit', { on: before });
  await cy.choose('Move a point', / 6/);
  expect(drafts().map(({ text }) => text)).not.toEqual([before.text]);
  await undo(cy);
  expect(drafts().map(({ text }) => text)).toEqual([before.text]);
});
