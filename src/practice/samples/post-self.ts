import { gather, type Sample } from './cast.ts';

export const postSelf: Sample = {
  channel: 'post-self',
  hint: 'Press **Roll** as Ann. Then try `/virtue show` as her and as Bo, and `/virtue ask` as the **GM**, whose answer comes by DM.',

  async play({ gm, ann, bo, cy, di }) {
    const party = new Map([
      [ann, 'Marginalia'],
      [bo, 'Tamsin Vale'],
      [cy, 'Low Tide'],
      [di, 'Osk'],
    ]);
    await gather(gm, 'post-self', 'The Unmerged', party);
    await ann.run('/virtue set', { first: 'Curiosity', second: 'Loyalty', secret: 'Mercy' });
    await gm.run('/campaign begin');

    await gm.run('/npc add', {
      name: 'The Archivist',
      description: 'Keeps a library of letters that were never sent.',
    });
    await gm.run('/say', { text: 'The library goes on for ever, and it is always raining in the poetry section.' });
    await bo.run('/say', {
      text: 'One of my forks came here nine years ago and never merged back. I would like to know why.',
    });
    await gm.run('/say', { as: 'The Archivist', text: 'Nobody of that name has ever visited. Do mind the puddles.' });
    await gm.run('/ask-roll', {
      who: 'Marginalia',
      stat: 'canny',
      stakes: 'The Archivist answered too quickly. What are they keeping back?',
    });
  },
};
