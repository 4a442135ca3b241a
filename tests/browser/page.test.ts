import { expect, test } from 'vitest';
import { visit } from './visitor.ts';

test('skipping a day and a half brings a nudge, with a badge on the seat that it pings', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.sit('Bo');
  await visitor.sit('Onlooker');
  const bo = page.getByRole('group', { name: 'Seats' }).getByRole('button', { name: /^Bo/ });
  expect(await bo.textContent()).not.toContain('unread');
  for (const skip of ['Skip a day', 'Skip 6 hours', 'Skip 6 hours']) await visitor.press(skip, page);
  await bo.getByText('unread').waitFor();
});

test('side by side, each seat has its own view of one table', async () => {
  const visitor = await visit();
  const { page } = visitor;
  await visitor.press('Side by side', page);
  const [ann, gm] = ['Ann', 'GM'].map((name) => page.getByRole('region', { name: `${name}’s view` }));
  await visitor.press('Support', ann);
  await gm.getByText('Support: Vega and Pike').waitFor();
  await visitor.press('Pinned', ann);
  await visitor.press('My turn', ann);
  await ann.getByText('Only you can see this').last().waitFor();
  expect(await gm.textContent()).not.toContain('Only you can see this');
  await visitor.checkAccess();
});

test('the picker offers commands and autocomplete, by keyboard', async () => {
  const visitor = await visit({ by: 'keyboard' });
  const { page } = visitor;
  await visitor.press('Commands', page);
  await page.getByRole('option', { name: /^\/sheet/ }).waitFor();
  await visitor.checkAccess();
  await page.keyboard.type('sheet\n');
  await page.getByRole('option', { name: 'Vega' }).waitFor();
  await page.keyboard.type('roo');
  await page.getByRole('option', { name: 'Vega' }).waitFor({ state: 'detached' });
  await visitor.checkAccess();
  for (const key of ['ArrowDown', 'Enter', 'Enter']) await page.keyboard.press(key);
  expect(await (await visitor.reads('Ann used /sheet')).innerText()).toContain('Rook');
});

test('a post is drawn as text, and can be reacted to, edited and deleted, in a thread too', async () => {
  const visitor = await visit();
  const { page, dialog } = visitor;
  await visitor.press('+ New thread', page);
  await visitor.write(dialog.getByRole('textbox'), 'Below decks');
  await visitor.submit();
  await page.getByRole('heading', { name: 'Below decks' }).waitFor();
  await visitor.post('**Bold** <b>plain</b> [here](javascript:void(0))');
  const post = await visitor.reads('Bold <b>plain</b>');
  expect(await post.locator('.markdown strong, b, a[href]').allTextContents()).toEqual(['Bold']);

  const pick = (name) => visitor.press('Message actions').then(() => visitor.press(name));
  await pick('🎲');
  await visitor.reads('🎲 1');
  await pick('Edit');
  await dialog.getByRole('textbox').fill('Second thoughts');
  await visitor.submit();
  const edited = await visitor.reads('Second thoughts');
  await pick('Delete');
  await edited.waitFor({ state: 'detached' });
});

test('a portrait is uploaded and worn, a post is edited from its menu, and an export is downloaded', async () => {
  const visitor = await visit();
  const { page, dialog } = visitor;
  const picture = { name: 'me.png', mimeType: 'image/png', buffer: await page.getByRole('banner').screenshot() };
  const form = await visitor.start('/character portrait');
  await form.locator('input[type=file]').setInputFiles(picture);
  await visitor.press('Send', form);
  await visitor.reads('Ann used /character portrait');
  await visitor.run('/say', { text: 'How do I look?' });
  const post = await visitor.reads('How do I look?');
  expect(await post.locator('img').evaluate((image) => image.decode().then(() => image.naturalWidth))).toBeGreaterThan(
    0,
  );

  await visitor.press('Message actions', post);
  await visitor.press('Edit post', post);
  await dialog.getByRole('textbox').first().fill('Never mind.');
  await visitor.submit();
  await visitor.reads('Never mind.');

  await visitor.run('/campaign export');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    visitor.log.getByRole('link', { name: /\.html/ }).click(),
  ]);
  expect(String(Buffer.concat(await (await download.createReadStream()).toArray()))).toContain('Never mind.');
});

test('a list on a card sends what is picked', async () => {
  const visitor = await visit({ by: 'keyboard' });
  await visitor.sit('GM');
  await visitor.open('#post-self');
  await visitor.run('/turn');
  await visitor.press(/^Hand the spotlight to/);
  await visitor.press(/^Low Tide/);
  await visitor.press(/^Osk/);
  await visitor.checkAccess();
  await visitor.press('Done');
  await visitor.reads(/@Cy.*@Di/);
});

test('Reset asks first, and brings the samples back', async () => {
  const visitor = await visit();
  const { page, dialog } = visitor;
  await visitor.post('Scribble');
  const scribble = await visitor.reads('Scribble');
  await visitor.press('Reset', page);
  await visitor.press('Cancel', dialog);
  expect(await scribble.count()).toBe(1);
  await visitor.press('Reset', page);
  await visitor.press('Reset', dialog);
  await scribble.waitFor({ state: 'detached' });
  await visitor.reads('Juno gives an order');
});
