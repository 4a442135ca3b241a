import { expect, test } from 'vitest';
import { addHistory, openStory, wholeRecap } from './support.ts';

test('a recap tells what happened since I last acted, with links, and ends with what I owe', async () => {
  const table = await openStory('post-self');
  const { gm, ann, bo } = table.people;
  await ann.run('/say', { text: 'Before my last move.' });
  await bo.run('/say', { text: 'I open the **door** on ||the twist||.' });
  const post = table.last();
  await gm.run('/ask-roll', { who: 'Annika', stat: 'canny' });

  const recap = await ann.run('/recap');
  expect(recap.private).toBe(true);
  expect(recap.text).toMatch(/^Since you last acted.*Boris\nI open the door on \(spoiler\)\..*Your move/s);
  expect(recap.text).not.toContain('Before my last move');
  expect(recap.raw).toContain(`https://discord.com/channels/${table.guild.id}/${table.channel.id}/${post.id}`);
  expect(recap.pinged).toEqual([]);
  expect(recap.buttons).toContain('Roll');
  expect((await ann.press('Earlier')).text).toContain('Before my last move');
  expect((await gm.run('/recap')).text).toContain('Nothing new');
});

test('a long history comes in bounded pages that miss nothing and repeat nothing, either way', async () => {
  const table = await openStory('post-self');
  const { ann } = table.people;
  await addHistory(table, 120, { who: ['bo', 'gm'] });
  const marks = (text) => Array.from(text.matchAll(/(?:bo|gm)-(\d+)\./g), ([, n]) => Number(n));
  const posts = Array.from({ length: 120 }, (_, n) => n).filter((n) => n % 5 !== 4);

  let page = await ann.run('/recap');
  const forwards = marks(page.text);
  while (page.buttons.includes('Later')) {
    page = await ann.press('Later');
    expect(page.raw.length).toBeLessThan(4000);
    forwards.push(...marks(page.text));
  }
  expect(forwards).toEqual(posts);
  expect(marks(await wholeRecap(ann))).toEqual(posts);
});

test('a late joiner gets the scenes so far, then the latest', async () => {
  const table = await openStory('post-self');
  const { gm, cy } = table.people;
  await gm.run('/scene open', { title: 'The Dock' });
  await addHistory(table, 40);
  await gm.run('/scene close', { summary: 'They got aboard.' });
  await gm.run('/scene open', { title: 'The Hold' });
  await cy.run('/campaign join');
  await gm.press('Admit');

  const recap = await cy.press('The story so far');
  expect(recap.text).toMatch(
    /Scene 1: The Dock\nThey got aboard.\nScene 2: The Hold · under way.*The story so far.*Cy joins/s,
  );
  expect((await cy.press('From the start')).text).toContain('Ann joins the table');
});

test('a player who becomes GM gets the story so far, with what was whispered', async () => {
  const table = await openStory('post-self');
  const { gm, ann, bo } = table.people;
  await bo.run('/whisper', { text: 'I took the key.' });
  await ann.run('/say', { text: 'Onward.' });
  await gm.run('/campaign hand-over', { to: ann });
  expect((await ann.press('The story so far')).text).toMatch(/The story so far.*private.*I took the key/s);
});
