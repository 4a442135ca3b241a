import { expect, test } from 'vitest';
import { characters } from '../../src/engine/characters.ts';
import { exported, openStory, undo } from '../record/support.ts';

test('no move loads retired NPCs or forks that quit, yet they are still in the cast list, the tree and the chronicle', async () => {
  const table = await openStory('post-self');
  const { gm, ann } = table.people;
  const { play, store } = table.bot.services;
  const loaded = () =>
    play
      .see(store.campaignIn(table.channel.id), gm.id)
      .all(characters)
      .map(({ name }) => name);

  await gm.run('/npc add', { name: 'Ferryman' });
  await gm.run('/say', { as: 'Ferryman', text: 'All aboard.' });
  await gm.run('/npc retire', { who: 'Ferryman' });
  await ann.run('/fork create', { purpose: 'An errand' });
  const fork = loaded().at(-1);
  await ann.run('/fork quit', { who: fork, memories: 'all' });
  expect(loaded()).toEqual(['Annika', 'Boris']);

  expect((await gm.run('/npc list')).text).toContain('Retired\n• Ferryman');
  expect((await ann.run('/fork tree')).text).toContain(fork);
  expect(await exported(gm, 'markdown')).toMatch(/^#+ .*Ferryman/m);
  await undo(ann);
  expect(loaded()).toEqual(['Annika', 'Boris', fork]);
});
