import { expect, test } from 'vitest';
import { cast } from '../../src/engine/cast.ts';
import { addNpc, retireNpc } from '../../src/engine/casting.ts';
import { postPlainly } from '../../src/engine/posts.ts';
import { handOver, leave } from '../../src/engine/seating.ts';
import { aids, answerCost, decideAid, nameCost, tryAid } from '../../src/games/post-self/aids.ts';
import { debts } from '../../src/games/post-self/debts.ts';
import { correct, joinParty, leaveParty, leverageOf, shifts, stir } from '../../src/games/post-self/leverage.ts';
import { makeMove } from '../../src/games/post-self/mc-moves.ts';
import { askRoll, withdrawRequest } from '../../src/games/post-self/rolling.ts';
import { deskOf, inThread, totalOf } from './setting.ts';

function sway(desk, who, stance, targetId, faces) {
  desk.dice(...faces);
  const [tried, landed] = desk.play(who, tryAid, { targetId, stance }).events.map(({ data }) => data);
  return { ...tried, landed };
}

function meet(desk, name = 'Warden') {
  desk.play('gm', addNpc, { name });
  return cast(desk.seen('gm')).at(-1).id;
}

test('each direction is its own score, held within ±3, and only its player or the MC moves it', async () => {
  const { desk, doru, jc } = await deskOf();
  const scores = () => [leverageOf(desk.seen(), doru, jc), leverageOf(desk.seen(), jc, doru)];
  for (let times = 0; times < 3; times++) desk.play('ann', stir, { toId: jc, by: 1 });
  expect(scores()).toEqual([3, 0]);
  expect(desk.refusal('ann', stir, { toId: jc, by: 1 }).why).toMatch(/\+3 already/);
  expect(desk.refusal('ann', stir, { toId: doru, by: 1 }).why).toMatch(/toward others/);
  expect(desk.refusal('bo', correct, { fromId: doru, toId: jc, score: 0 }).why).toMatch(/Only the MC/);
  desk.play('gm', correct, { fromId: jc, toId: doru, score: -3 });
  expect(desk.refusal('bo', stir, { toId: doru, by: -1 }).why).toMatch(/−3 already/);
  expect(scores()).toEqual([3, -3]);
});

test('the note of the virtue touched is for its player alone', async () => {
  const { desk, doru, jc } = await deskOf();
  desk.play('ann', stir, { toId: jc, by: -1, note: 'family' });
  const [{ noteId }] = desk.seen().history(shifts, { fromId: doru, toId: jc }, 1);
  expect(['ann', 'bo', 'gm'].map((who) => desk.seen(who).prose(noteId))).toEqual(['family', '', '']);
});

test('a track to an NPC is there while they are in the party, and 0 otherwise', async () => {
  const { desk, doru } = await deskOf();
  const warden = meet(desk);
  expect(desk.refusal('ann', stir, { toId: warden, by: 1 }).why).toMatch(/only within the party/);
  desk.play('gm', joinParty, warden);
  desk.play('ann', stir, { toId: warden, by: 1 });
  expect(sway(desk, 'ann', 'hinder', warden, [1, 1]).roll.rating).toBe(1);
  desk.play('gm', leaveParty, warden);
  expect(sway(desk, 'ann', 'hinder', warden, [1, 1]).roll.rating).toBe(0);
  desk.play('gm', joinParty, warden);
  expect(leverageOf(desk.seen(), doru, warden)).toBe(1);
  desk.play('gm', retireNpc, warden);
  expect(leverageOf(desk.seen(), doru, warden)).toBe(0);
});

test('help before the roll is added to it, and to that test alone', async () => {
  const { desk, doru, jc, roll } = await deskOf();
  desk.play('gm', correct, { fromId: jc, toId: doru, score: 2 });
  desk.play('gm', askRoll, { characterIds: [doru], test: 'canny' });
  expect(totalOf(sway(desk, 'bo', 'help', doru, [4, 4]).roll)).toBe(10);
  expect([roll('ann', 'canny', [3, 3]), roll('ann', 'canny', [3, 3])].map(totalOf)).toEqual([8, 6]);
});

test('after the roll the same dice are read again, and the move owed follows them', async () => {
  const { desk, doru, roll } = await deskOf(['ann', 'bo', 'cy']);
  roll('ann', 'canny', [3, 3]);
  expect(sway(desk, 'bo', 'help', doru, [5, 5]).landed.faces).toEqual([3, 3]);
  expect(desk.rows(debts)).toMatchObject([{ hard: 0, regular: 1 }]);
  expect(desk.refusal('bo', tryAid, { targetId: doru, stance: 'hinder' }).instead).toMatch(/one try/);
  expect(totalOf(sway(desk, 'cy', 'hinder', doru, [5, 5]).landed)).toBe(6);
  expect(desk.rows(debts)).toMatchObject([{ hard: 1, regular: 0 }]);
});

test.each([
  [['help', 'help', 'help'], 10],
  [['hinder', 'hinder', 'hinder'], 6],
  [['help', 'help', 'hinder'], 10],
])('%j comes to no more than ±2', async (stances, total) => {
  const { desk, doru, roll } = await deskOf(['ann', 'bo', 'cy', 'di']);
  roll('ann', 'canny', [4, 4]);
  const tries = ['bo', 'cy', 'di'].map((who, at) => sway(desk, who, stances[at], doru, [6, 6]));
  expect(totalOf(tries.at(-1).landed)).toBe(total);
});

test('6 or less gives nothing, uses the try, and owes a hard move against the helper', async () => {
  const { desk, doru, jc, roll } = await deskOf();
  roll('ann', 'canny', [6, 6]);
  expect(sway(desk, 'bo', 'hinder', doru, [3, 3]).landed).toBeUndefined();
  expect(desk.rows(debts)).toMatchObject([{ characterId: jc, hard: 1 }]);
  expect(desk.refusal('bo', tryAid, { targetId: doru, stance: 'hinder' }).instead).toMatch(/one try/);
});

test.each([
  [true, []],
  [false, [{ regular: 1 }]],
])('on 7 to 9, accepting the cost is %s', async (accepted, owed) => {
  const { desk, doru, roll } = await deskOf();
  roll('ann', 'canny', [4, 4]);
  const { aidId } = sway(desk, 'bo', 'help', doru, [4, 4]);
  expect(desk.refusal('bo', answerCost, { aidId, accepted }).why).toMatch(/settled/);
  expect(desk.refusal('bo', nameCost, { aidId, cost: 'Nothing.' }).why).toMatch(/Only the MC/);
  desk.play('gm', postPlainly, 'Let me think what that costs.');
  desk.play('gm', nameCost, { aidId, cost: 'A favour.' });
  expect(desk.waiting()).toContain('bo: weigh-cost');
  expect(desk.refusal('ann', answerCost, { aidId, accepted }).why).toMatch(/whoever rolled/);
  desk.play('bo', answerCost, { aidId, accepted });
  expect(desk.rows(debts)).toMatchObject(owed);
});

test('once the MC has narrated, or for a private roll, there is no test to sway', async () => {
  const { desk, doru, roll } = await deskOf();
  const { testId } = roll('ann', 'canny', [4, 4]);
  expect(desk.refusal('bo', tryAid, { targetId: doru, stance: 'help' }, inThread).why).toMatch(/private thread/);
  expect(desk.refusal('ann', tryAid, { targetId: doru, stance: 'help' }).why).toMatch(/own/);
  desk.play('gm', postPlainly, 'It works, mostly.');
  expect(desk.refusal('bo', tryAid, { targetId: doru, stance: 'help', testId }).why).toMatch(/is over/);
  roll('ann', 'canny', [4, 4], { secret: true });
  desk.play('gm', askRoll, { characterIds: [doru], test: 'whim' }, inThread);
  expect(desk.refusal('bo', tryAid, { targetId: doru, stance: 'help' }).why).toBe('Doru has no open test.');
});

test.each([
  ['the move is made', (desk, { testId }) => desk.play('gm', makeMove, { testId, text: '' })],
  ['the helper leaves', (desk) => desk.play('bo', leave)],
  ['the roller leaves', (desk) => desk.play('ann', leave)],
  ['the helper becomes MC', (desk) => desk.play('gm', handOver, { userId: 'bo', name: 'bo' })],
])('help that waits on a cost lapses aloud when %s', async (_, happen) => {
  const { desk, doru, roll } = await deskOf();
  const rolled = roll('ann', 'canny', [4, 4]);
  sway(desk, 'bo', 'help', doru, [4, 4]);
  expect(happen(desk, rolled).events.map(({ type }) => type)).toContain('aid-lapsed');
  expect(desk.rows(aids)).toEqual([]);
});

test('help lapses with a request that is withdrawn', async () => {
  const { desk, doru } = await deskOf();
  const { subject: requestId } = desk.play('gm', askRoll, { characterIds: [doru], test: 'canny' }).events[0].data;
  sway(desk, 'bo', 'help', doru, [4, 4]);
  expect(desk.waiting()).toEqual(['ann: roll-test', 'gm: name-cost']);
  desk.play('gm', withdrawRequest, requestId);
  expect(desk.rows(aids)).toEqual([]);
});

test('against an NPC the helper decides, and may leave three tries unsettled at most', async () => {
  const { desk } = await deskOf();
  const warden = meet(desk);
  expect(desk.refusal('ann', tryAid, { targetId: warden, stance: 'hinder' }).why).toMatch(/not in play/);
  desk.play('gm', joinParty, warden);
  const [{ aidId }] = [1, 2, 3].map(() => sway(desk, 'ann', 'hinder', warden, [5, 5]));
  expect(desk.refusal('ann', tryAid, { targetId: warden, stance: 'hinder' }).why).toMatch(/3 tries/);
  desk.play('ann', decideAid, { aidId, text: 'The Warden loses the trail.' });
  expect(desk.waiting()).toEqual(['ann: decide-aid', 'ann: decide-aid', 'gm: narrate']);
});
