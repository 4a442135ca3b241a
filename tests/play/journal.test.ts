import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNotation } from '../../src/engine/notation.ts';
import { rollPlain } from '../../src/engine/plain-dice.ts';
import { postPlainly } from '../../src/engine/posts.ts';
import { gameMovesBefore, lastActed } from '../../src/play/journal.ts';
import { openDesk } from '../support/desk.ts';

const D20 = parseNotation('d20');
const DEEDS = {
  roll: { move: rollPlain, input: { notation: D20, secret: false }, inStory: true, gameMove: true },
  secret: { move: rollPlain, input: { notation: D20, secret: true }, inStory: false, gameMove: true },
  post: { move: postPlainly, input: 'Chatter.', inStory: true, gameMove: false },
};

test('a seat’s last move in the story, and the game moves among the talk, are found from any history', async () => {
  const run = fc.tuple(
    fc.constantFrom('ann', 'bo'),
    fc.constantFrom(...Object.values(DEEDS)),
    fc.constantFrom(1, 1, 2, 60),
  );
  const check = async (runs) => {
    const desk = await openDesk('post-self', { players: ['ann', 'bo'] });
    const { store, campaignId } = desk;
    const begun = store.source(desk.campaign()).lastId();
    const gameMoves = [];
    const last = { ann: desk.seat('ann').bookmark, bo: desk.seat('bo').bookmark };
    for (const [who, { move, input, inStory, gameMove }, times] of runs) {
      for (let count = 0; count < times; count++) {
        const cause = { person: { userId: who, name: who }, place: { channelId: '2', aside: false } };
        const { entryId } = desk.engine.apply(campaignId, cause, move, input);
        if (inStory) last[who] = entryId;
        if (gameMove) gameMoves.unshift(entryId);
      }
      for (const name of ['ann', 'bo']) expect(lastActed(store, campaignId, desk.seat(name))).toBe(last[name]);
    }
    for (const before of [Number.MAX_SAFE_INTEGER, ...gameMoves.slice(0, 3)]) {
      const found = gameMovesBefore(store, campaignId, before, 70).map(({ id }) => id);
      expect(found.filter((id) => id > begun)).toEqual(gameMoves.filter((id) => id < before).slice(0, 70));
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(run, { minLength: 4, maxLength: 14 }), check), { seed: 8, numRuns: 30 });
});
