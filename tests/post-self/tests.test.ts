import { expect, test } from 'vitest';
import { characters, retire } from '../../src/engine/characters.ts';
import { unstall } from '../../src/engine/deadlines.ts';
import { postPlainly } from '../../src/engine/posts.ts';
import { answerKnock, handOver, join, leave, setAway } from '../../src/engine/seating.ts';
import { waits } from '../../src/engine/waits.ts';
import { setMark } from '../../src/games/post-self/counters.ts';
import { setSpread, unlockStats } from '../../src/games/post-self/creation.ts';
import { debts, testBehind } from '../../src/games/post-self/debts.ts';
import { answerPrompt, clearDebt, makeMove, promptPlayer } from '../../src/games/post-self/mc-moves.ts';
import { askRoll, rollAsked, rollTyped, withdrawRequest } from '../../src/games/post-self/rolling.ts';
import { sheets, statLocks } from '../../src/games/post-self/sheets.ts';
import { tests } from '../../src/games/post-self/tests.ts';
import { deskOf, inThread, totalOf, typed } from './setting.ts';

const ask = (desk, characterIds, more = {}, cause = {}) =>
  desk.play('gm', askRoll, { characterIds, test: 'canny', ...more }, cause).events[0].data.subject;

test('a request is answered bare or by its stat, and another stat is rolled unasked', async () => {
  const { desk, doru, roll } = await deskOf();
  ask(desk, [doru], { modifier: -1 });
  expect(desk.waiting()).toEqual(['ann: roll-test']);
  expect(roll('ann', 'whim', [6, 6])).toMatchObject({ how: 'unasked', modifier: 0 });
  expect(roll('ann', 'canny+2', [6, 6])).toMatchObject({ how: 'asked', modifier: -1, extra: 2 });
  ask(desk, [doru]);
  expect(roll('ann', undefined, [6, 6])).toMatchObject({ how: 'asked', stat: 'canny' });
  expect(desk.waiting()).toEqual(['gm: narrate']);
});

test('one request goes to the whole party, each rolls once, and the rest can be withdrawn', async () => {
  const { desk, doru, jc, ioan } = await deskOf(['ann', 'bo', 'cy']);
  desk.play('gm', setMark, { characterId: ioan, mark: 'takenOut', on: true });
  const requestId = ask(desk, [doru, jc, ioan]);
  expect(desk.waiting()).toEqual(['ann: roll-test', 'bo: roll-test']);
  desk.play('ann', rollAsked, requestId);
  for (const who of ['ann', 'cy']) expect(desk.refusal(who, rollAsked, requestId).why).toMatch(/not waiting on/);
  expect(desk.play('gm', withdrawRequest, requestId).events[0].data).toEqual({ characterIds: [jc] });
  expect(desk.refusal('bo', rollAsked, requestId).why).toMatch(/not waiting on JC/);
});

test('a character owes at most three rolls', async () => {
  const { desk, doru } = await deskOf();
  for (let asked = 0; asked < 3; asked++) ask(desk, [doru]);
  expect(desk.refusal('gm', askRoll, { characterIds: [doru], test: 'whim' }).why).toMatch(/owes 3 rolls/);
});

test('past its deadline a roll waits for the MC to make it or drop it', async () => {
  const { desk, doru, jc } = await deskOf();
  ask(desk, [doru, jc]);
  expect(desk.skip(49).events.map(({ type }) => type)).not.toContain('test-rolled');
  const [first, second] = desk.rows(waits);
  const made = desk.play('gm', unstall, { waitId: first.id, remedy: 'rollFor' });
  expect(made.events[0].data).toMatchObject({ characterId: doru, how: 'by-mc' });
  desk.play('gm', unstall, { waitId: second.id, remedy: 'drop' });
  expect(desk.waiting().join()).not.toMatch(/roll-test|stall/);
});

test('a roll owed by someone away does not hold the story', async () => {
  const { desk, doru } = await deskOf();
  ask(desk, [doru]);
  desk.play('ann', setAway, { until: desk.now() + 1e9 });
  expect(desk.waiting()).toEqual(['ann: roll-test', 'gm: narrate']);
});

test('a move stays owed through narration, the MC’s question and its answer', async () => {
  const { desk, roll } = await deskOf();
  const { testId } = roll('ann', 'canny', [1, 1]);
  desk.play('gm', promptPlayer, { testId, text: 'The door gives.' });
  expect(desk.waiting()).toEqual(['gm: mc-move', 'ann: turn']);
  expect(desk.refusal('bo', answerPrompt, { testId, text: 'I run.' }).why).toMatch(/whoever rolled/);
  expect(desk.play('ann', answerPrompt, { testId, text: 'I run.' }).events[0].data.owes).toBe('hard');
  expect(desk.refusal('ann', answerPrompt, { testId, text: 'Again.' }).why).toMatch(/has been answered/);
  desk.play('gm', postPlainly, 'Meanwhile…');
  expect(desk.waiting()).toEqual(['gm: mc-move', 'ann: turn', 'bo: turn']);
  desk.play('gm', makeMove, { testId, text: 'It slams.' });
  expect(desk.waiting()).toEqual(['ann: turn', 'bo: turn']);
  expect(desk.refusal('gm', makeMove, { testId, text: '' }).why).toMatch(/No move is owed/);
});

test('a plain post answers the MC’s question too', async () => {
  const { desk, roll } = await deskOf();
  desk.play('gm', promptPlayer, { testId: roll('ann', 'canny', [4, 4]).testId, text: '' });
  desk.play('ann', postPlainly, 'I run.');
  expect(desk.waiting()).toEqual(['gm: mc-move', 'gm: narrate']);
});

test('unanswered rolls grow neither the open state nor a roll’s writes, and none of their moves is lost', async () => {
  const { desk, roll } = await deskOf();
  const written = desk.store.sqlite.prepare('select total_changes()').pluck();
  const cost = (faces) => {
    const before = written.get();
    roll('ann', 'canny', faces);
    return written.get() - before;
  };
  const first = roll('ann', 'canny', [4, 4]);
  const costs = Array.from({ length: 300 }, (_, at) => cost(at % 3 ? [1, 1] : [4, 4]));
  // Now and then, the seat's bookmark moves too.
  expect(new Set(costs.slice(2))).toEqual(new Set([costs[2], costs[2] + 1]));
  expect([desk.rows(tests).length, desk.rows(waits).length]).toEqual([3, 2]);
  const [debt] = desk.rows(debts);
  expect(debt).toMatchObject({ hard: 200, regular: 101 });

  desk.play('gm', makeMove, { testId: first.testId, text: '' });
  for (let made = 0; made < 5; made++) {
    desk.play('gm', makeMove, { testId: testBehind(desk.seen('gm'), debt.id).id, text: '' });
  }
  expect(desk.refusal('gm', clearDebt, { debtId: debt.id, count: 301 }).why).toMatch(/changed/);
  desk.play('gm', clearDebt, { debtId: debt.id, count: 295 });
  expect(desk.waiting()).toEqual(['gm: narrate']);
});

test('a private roll changes nothing that the table or another player can read', async () => {
  const { desk, doru, roll } = await deskOf();
  desk.play('gm', setMark, { characterId: doru, mark: 'forward', on: true });
  ask(desk, [doru]);
  const view = () =>
    [undefined, 'bo'].map((who) => [waits, tests, debts, sheets, statLocks].map((kind) => desk.seen(who).all(kind)));
  const before = view();
  expect(roll('ann', 'canny', [1, 1], { secret: true })).toMatchObject({ how: 'unasked', forward: false });
  expect(roll('ann', 'canny', [1, 1], { cause: inThread })).toMatchObject({ how: 'unasked', secret: true });
  expect(desk.refusal('ann', rollTyped, typed(undefined, true)).why).toMatch(/in the open/);
  const [debt] = desk.seen('gm').all(debts);
  expect(debt).toMatchObject({ hard: 2, secret: true });
  const { id: testId } = testBehind(desk.seen('gm'), debt.id);
  for (const [who, move] of [
    ['gm', promptPlayer],
    ['ann', answerPrompt],
    ['gm', makeMove],
  ]) {
    expect(desk.play(who, move, { testId, text: 'Quietly.' }).events[0].audience).not.toBe('table');
  }
  expect(view()).toEqual(before);
});

test('a request in a private thread is known to its two people, wherever it is answered', async () => {
  const { desk, doru } = await deskOf();
  const before = desk.seen().all(waits);
  const requestId = ask(desk, [doru], { stakes: 'Hush.' }, inThread);
  expect(desk.seen().all(waits)).toEqual(before);
  expect(desk.play('ann', rollAsked, requestId).events[0].audience).toEqual({ seats: [desk.seat('ann').id], gm: true });
});

test('+1 forward does not stack, and goes on the next test alone', async () => {
  const { desk, doru, roll } = await deskOf();
  const award = { characterId: doru, mark: 'forward', on: true };
  ask(desk, [doru]);
  desk.play('gm', setMark, award);
  expect(desk.refusal('gm', setMark, award).instead).toMatch(/does not stack/);
  expect([roll('ann', 'canny', [3, 3]), roll('ann', 'canny', [3, 3])].map(totalOf)).toEqual([7, 6]);
});

test('someone taken out cannot roll or be asked to, until the mark is cleared', async () => {
  const { desk, doru, roll } = await deskOf();
  const requestId = ask(desk, [doru]);
  desk.play('gm', setMark, { characterId: doru, mark: 'takenOut', on: true });
  expect(desk.refusal('ann', rollAsked, requestId).why).toMatch(/not waiting/);
  expect(desk.refusal('ann', rollTyped, typed('canny')).why).toMatch(/taken out/);
  expect(desk.refusal('gm', askRoll, { characterIds: [doru], test: 'whim' }).why).toMatch(/taken out/);
  desk.play('gm', setMark, { characterId: doru, mark: 'takenOut', on: false });
  expect(totalOf(roll('ann', 'canny', [3, 3]))).toBe(6);
});

test('stats lock at the first roll, and again at the next after an unlocking', async () => {
  const { desk, doru, roll } = await deskOf();
  const spread = { strong: 'canny', even: 'whim', weak: 'savvy' };
  roll('ann', 'canny', [3, 3]);
  expect(desk.refusal('ann', setSpread, spread).why).toMatch(/locked/);
  expect(desk.refusal('ann', unlockStats, doru).why).toMatch(/Only the MC/);
  desk.play('gm', unlockStats, doru);
  desk.play('ann', setSpread, spread);
  expect(totalOf(roll('ann', 'canny', [3, 3]))).toBe(8);
  expect(desk.refusal('ann', setSpread, spread).why).toMatch(/locked/);
});

test('a player who leaves drops their rolls, and finds the MC’s debt again on returning', async () => {
  const { desk, doru, roll } = await deskOf();
  roll('ann', 'canny', [1, 1]);
  ask(desk, [doru]);
  desk.play('ann', leave);
  expect(desk.waiting().join()).not.toMatch(/roll-test|mc-move/);
  desk.play('ann', join);
  desk.play('gm', answerKnock, { seatId: desk.seat('ann').id, admit: true });
  expect(desk.waiting()).toContain('gm: mc-move');
  desk.play('ann', retire, doru);
  expect(desk.rows(debts)).toEqual([]);
  expect(desk.seen().get(characters, doru).fate).toBe('retired');
});

test.each([
  ['gm', 2],
  ['moderator', 1],
])('a hand-over by the %s passes on %i of an open and a private debt', async (by, passed) => {
  const { desk, roll } = await deskOf();
  roll('ann', 'canny', [1, 1]);
  const { testId } = roll('ann', 'canny', [1, 1], { secret: true });
  desk.play(by, handOver, { userId: 'bo', name: 'bo' });
  expect(desk.waiting().filter((wait) => wait === 'bo: mc-move')).toHaveLength(passed);
  expect('why' in desk.attempt('bo', makeMove, { testId, text: '' })).toBe(by === 'moderator');
});
