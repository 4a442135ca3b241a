import { describe, expect, test } from 'vitest';
import { visit } from './visitor.ts';

test.each([1280, 390])('at %i px, three clicks roll the sample ship conflict', async (width) => {
  const visitor = await visit({ width });
  await visitor.checkAccess();
  await visitor.press('Support');
  await visitor.sit('Bo');
  await visitor.press('Support');
  expect(await (await visitor.reads(/Juno: (YES|NO)/)).innerText()).toContain('+3 support');
  expect(await visitor.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

describe.each(['mouse', 'keyboard'])('by %s', (by) => {
  test('End words are given in private, drawn and voted on', async () => {
    const visitor = await visit({ by });
    const { dialog, page } = visitor;
    await visitor.sit('GM');
    await visitor.open('#new-game');
    await visitor.run('/campaign start', { game: 'After the End', name: 'Ashfall' });
    await visitor.sit('Ann');
    await visitor.press('Join');
    await visitor.run('/end-words');
    await visitor.write(dialog.getByRole('textbox', { name: /^First/ }), 'molten');
    await visitor.write(dialog.getByRole('textbox', { name: /^Second/ }), 'lonely');
    await visitor.checkAccess();
    await visitor.submit();

    await visitor.sit('GM');
    expect(await page.content()).not.toMatch(/molten|lonely/i);
    await visitor.run('/end-words', { first: 'sudden', second: 'bright' });
    await visitor.run('/campaign begin');
    for (const seat of ['GM', 'Ann']) {
      await visitor.sit(seat);
      await visitor.press('Vote');
      for (const name of [/molten/i, /lonely/i, /bright/i])
        await visitor.use(dialog.getByRole('checkbox', { name }), 'Space');
      await visitor.checkAccess();
      await visitor.submit();
    }
    await visitor.reads('The End: BRIGHT · LONELY · MOLTEN');
  });

  test('a ship conflict is disputed by reaction and rolled, and another is declared and met', async () => {
    const visitor = await visit({ by });
    await visitor.press('👍 1');
    await visitor.reads('Support: Vega and Pike');
    await visitor.sit('Bo');
    await visitor.press('👎 1');
    await visitor.sit('Cy');
    await visitor.press('Roll');
    expect(await (await visitor.reads(/Juno: (YES|NO)/)).innerText()).toMatch(/Dispute: Rook/);

    await visitor.sit('GM');
    await visitor.run('/conflict', { kind: 'Individual', type: 'MIND', stakes: 'The code is old.', who: 'Vega' });
    await visitor.sit('Ann');
    await visitor.press('Respond');
    await visitor.write(visitor.dialog.getByRole('textbox'), 'I learnt it as a child.');
    await visitor.use(visitor.dialog.getByRole('checkbox', { name: /^Work/ }), 'Space');
    await visitor.checkAccess();
    await visitor.submit();
    expect(await (await visitor.reads(/Vega: (YES|NO)/)).innerText()).toMatch(/as a child[\s\S]*\+\d work/);
  });

  test('a roll is made as asked, and a private one stays with the roller', async () => {
    const visitor = await visit({ by });
    await visitor.open('#post-self');
    await visitor.press('Roll');
    expect(await (await visitor.reads('Marginalia rolls Canny')).innerText()).toMatch(/🎲 \d \+ \d/);
    await visitor.run('/roll', { dice: '2d6+canny pocket the letter', private: 'True' });
    await visitor.reads('pocket the letter');
    await visitor.sit('Bo');
    await visitor.reads('Marginalia rolls Canny');
    expect(await visitor.page.content()).not.toContain('pocket the letter');
  });

  test('a secret virtue reaches the MC by DM, and no other page', async () => {
    const visitor = await visit({ by });
    const { page } = visitor;
    await visitor.open('#post-self');
    await visitor.run('/virtue set', { first: 'Hope', second: 'Wit', secret: 'Zealotry' });
    await visitor.reads('Zealotry');

    const received = [];
    await visitor.sit('Bo');
    page.on('response', async (response) => received.push(await response.text().catch(() => '')));
    for (const seat of ['Onlooker', 'Bo', 'GM']) {
      await visitor.sit(seat);
      await visitor.run('/virtue show', { who: 'Marginalia' });
      await visitor.reads('face down');
      expect(await page.content()).not.toContain('Zealotry');
    }
    expect(received.join()).toContain('face down');
    expect(received.join()).not.toContain('Zealotry');

    await visitor.run('/virtue ask', { who: 'Marginalia' });
    await visitor.open('DM with Afterword');
    await visitor.reads('Zealotry');
    await visitor.sit('Bo');
    expect(await page.content()).not.toMatch(/Zealotry|DM with/);
  });
});
