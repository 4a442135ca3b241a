import { gather, type Sample } from './cast.ts';

export const afterTheEnd: Sample = {
  channel: 'after-the-end',
  hint: 'Juno has given an order. Press **Support** or **Dispute** as Ann, then take **Bo**’s seat and do the same. With no dispute, the die rolls.',

  async play({ gm, ann, bo, cy, di }) {
    const crew = new Map([
      [ann, 'Vega'],
      [bo, 'Rook'],
      [cy, 'Juno'],
      [di, 'Pike'],
    ]);
    await gather(gm, 'after-the-end', 'The Long Quiet', crew);

    // Five different words are few enough for all to be drawn, so the story below always fits them.
    await gm.run('/end-words', { first: 'silent', second: 'winter' });
    await ann.run('/end-words', { first: 'glass', second: 'silent' });
    await bo.run('/end-words', { first: 'winter', second: 'hungry' });
    await cy.run('/end-words', { first: 'sudden', second: 'glass' });
    await di.run('/end-words', { first: 'silent', second: 'hungry' });
    await gm.run('/campaign begin');
    for (const voter of [gm, ...crew.keys()]) {
      await voter.press('Vote');
      await voter.submit({ Words: [/silent/i, /glass/i, /winter/i] });
    }

    await cy.run('/ship quick', { name: 'Petrel' });
    for (const player of crew.keys()) await player.press('Approve');

    await gm.run('/say', {
      text: 'Day forty. Behind you the Earth glitters like a frosted window, and nobody on it answers.',
    });
    await ann.run('/say', {
      text: 'Captain, there’s a beacon inside the debris ring. It’s weak, but someone is keying it by hand.',
    });
    await gm.run('/conflict', {
      kind: 'ship',
      type: 'body',
      stakes: 'The ring is a blizzard of glass. Can the Petrel reach the beacon in one piece?',
    });
    await cy.press('Respond');
    await cy.submit({
      'Your order': 'Match the ring’s spin and take us in slowly. We leave nobody out here.',
      Answers: 'Drive',
    });
    await di.press('Support');
  },
};
