import { cast } from '../../engine/cast.ts';
import { event } from '../../engine/events.ts';
import { move } from '../../engine/move.ts';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import { openRows, type Reader } from '../../engine/rows.ts';
import { gm, gmSeat } from '../../engine/seats.ts';
import type { Asker, Table } from '../../engine/table.ts';
import type { Step } from '../../engine/waits.ts';
import { setOwed } from './debts.ts';
import { leverageOf } from './leverage.ts';
import { type Reading, readingOf, throwFor } from './rolling.ts';
import { checkCanRoll, checkInTheOpen, findInParty, inParty, ownInParty, type PlayerCharacter } from './sheets.ts';
import { AID, addTest, outcomeOf, type Test, tests, weightOf } from './tests.ts';

export const MAX_COST = 500;
const MAX_PENDING = 3;

export type Stance = 'help' | 'hinder';

/** A try at helping or hindering, which is open while it waits on someone's word. */
export interface Aid {
  id: number;
  helperId: number;
  seatId: number;
  targetId: number;
  /** The target's test. An NPC has none. */
  testId: number | null;
  stance: Stance;
  /** `uncosted` waits on the MC; `costed` on the helper's yes or no; `deciding` on how it goes for an NPC. */
  stage: 'uncosted' | 'costed' | 'deciding';
  costId: number | null;
  closed: boolean;
}

export const aids = openRows<Aid>('aids');

export type Offer = Pick<Aid, 'helperId' | 'targetId' | 'stance'> & { aidId: number };

export const aidRolled = event<Offer & { roll: Reading; commentId: number | null; npc: boolean }>('aid-rolled');
export const costNamed = event<Offer & { costId: number }>('cost-named');
export const costAnswered = event<Offer & { accepted: boolean; npc: boolean }>('cost-answered');
export const aidLanded = event<Reading & { ping: boolean }>('aid-landed');
export const aidDecided = event<Offer & { textId: number | null }>('aid-decided');
export const aidLapsed = event<Offer>('aid-lapsed');

function offerOf({ id, helperId, targetId, stance }: Aid): Offer {
  return { aidId: id, helperId, targetId, stance };
}

export function lapse(t: Table, aid: Aid): void {
  aid.closed = true;
  t.tell(aidLapsed, 'table', offerOf(aid));
}

/** The subject of each is an aid. */
export const costing: Step = { name: 'name-cost' };
export const weighing: Step = { name: 'weigh-cost', drop: (t, aidId) => lapse(t, t.get(aids, aidId)) };
export const deciding: Step = { ...weighing, name: 'decide-aid' };

/** The tests of others that a character has yet to try to sway. A secret one is never among them. */
export function swayable(r: Reader, helperId: number): Test[] {
  const untried = ({ hands }: Test): boolean => !hands.some((hand) => hand.helperId === helperId);
  return r.all(tests).filter((test) => !test.secret && test.characterId !== helperId && untried(test));
}

/** Against a player character it changes the sum, and dice that have fallen are read again. */
function land(t: Table, aid: Aid): void {
  if (aid.testId === null) {
    aid.stage = 'deciding';
    return;
  }
  aid.closed = true;
  const test = t.get(tests, aid.testId);
  const value = aid.stance === 'help' ? AID : -AID;
  const before = outcomeOf(test);
  test.hands = test.hands.map((hand) => (hand.helperId === aid.helperId ? { ...hand, value } : hand));
  const changed = outcomeOf(test) !== before;
  if (changed) setOwed(t, test, weightOf(outcomeOf(test), test));
  t.tell(aidLanded, 'table', { ...readingOf(t, test), ping: changed });
}

function testToSway(t: Reader, helper: PlayerCharacter, targetId: number, testId: number | undefined): Test {
  if (targetId === helper.id)
    refuse(`That roll is ${helper.name}’s own.`, 'Help and Hinder are for the other players.');
  const { name } = inParty(t, targetId);
  const meant = (test: Test): boolean =>
    !test.secret && test.characterId === targetId && test.id === (testId ?? test.id);
  const test = swayable(t, helper.id).findLast(meant);
  if (test) return test;
  if (t.all(tests).some(meant)) refuse(`${helper.name} has tried to sway that test already.`, 'It is one try each.');
  if (testId) refuseStale('That test is over, and can no longer be helped or hindered.');
  refuse(`${name} has no open test.`, 'A test is open from the MC’s request, or its roll, until the MC narrates.');
}

interface Attempt {
  targetId: number;
  stance: Stance;
  /** The target's newest, if left out. */
  testId?: number | undefined;
  how?: string | undefined;
}

/** Gives the helper, and the test that they would sway unless the target is an NPC. */
export function checkAttempt(asker: Asker, { targetId, testId }: Attempt): { helper: PlayerCharacter; test?: Test } {
  const helper = ownInParty(asker, 'help or hinder');
  checkCanRoll(asker, helper);
  if (asker.all(aids).filter(({ helperId }) => helperId === helper.id).length >= MAX_PENDING) {
    refuse(`${helper.name} has ${MAX_PENDING} tries waiting to be settled.`, 'See /status for whom they wait on.');
  }
  const npc = cast(asker).some(({ id, fate }) => id === targetId && fate === 'active');
  return npc ? { helper } : { helper, test: testToSway(asker, helper, targetId, testId) };
}

export const tryAid = move('a roll to help or hinder', 'undoable', (t, attempt: Attempt) => {
  const { targetId, stance, how } = attempt;
  const { helper, test } = checkAttempt(t, attempt);
  const { id: helperId, seatId } = helper;
  checkInTheOpen(t, stance);
  if (test) test.hands = [...test.hands, { helperId, value: 0 }];

  const own = addTest(t, { characterId: helperId, seatId, rating: leverageOf(t, helperId, targetId) });
  throwFor(t, own);
  const outcome = outcomeOf(own);
  const aid = t.add(aids, {
    helperId,
    seatId,
    targetId,
    stance,
    testId: test?.id ?? null,
    stage: 'uncosted',
    costId: null,
    closed: outcome === 'low',
  });
  const commentId = how ? t.write(how) : null;
  t.tell(aidRolled, 'table', { ...offerOf(aid), roll: readingOf(t, own), commentId, npc: !test });
  if (outcome === 'high') land(t, aid);
});

/** An aid that is at this stage and waits on the asker. */
export function pendingAid(asker: Asker, aidId: number, stage: Aid['stage']): Aid {
  const aid = asker.get(aids, aidId);
  if (aid.closed || aid.stage !== stage) refuseStale('That has been settled.');
  if (stage === 'uncosted') gm(asker, 'name the cost');
  else if (aid.seatId !== asker.seat?.id) refuseStale('That choice belongs to whoever rolled.');
  return aid;
}

export const nameCost = move('a cost', 'undoable', (t, { aidId, cost }: { aidId: number; cost: string }) => {
  const aid = pendingAid(t, aidId, 'uncosted');
  const costId = t.write(cost);
  Object.assign(aid, { stage: 'costed', costId });
  t.tell(costNamed, 'table', { ...offerOf(aid), costId });
});

export const answerCost = move(
  'an answer to a cost',
  'undoable',
  (t, { aidId, accepted }: { aidId: number; accepted: boolean }) => {
    const aid = pendingAid(t, aidId, 'costed');
    t.tell(costAnswered, 'table', { ...offerOf(aid), accepted, npc: aid.testId === null });
    if (accepted) land(t, aid);
    else aid.closed = true;
  },
);

export const decideAid = move(
  'a helper’s decision',
  'undoable',
  (t, { aidId, text }: { aidId: number; text: string }) => {
    const aid = pendingAid(t, aidId, 'deciding');
    aid.closed = true;
    if (t.campaign.phase === 'playing') gmSeat(t).spotlight = 'handed';
    t.tell(aidDecided, 'table', { ...offerOf(aid), textId: text ? t.write(text) : null });
  },
);

export const waveOff = move('a lapsed offer', 'undoable', (t, aidId: number) => {
  gm(t, 'let an offer lapse');
  lapse(t, pendingAid(t, aidId, 'uncosted'));
});

/** An aid lapses once either side is out of play, or its test will never be rolled. */
export function settleAids(t: Table): void {
  for (const aid of t.all(aids)) {
    const test = aid.testId === null ? undefined : t.get(tests, aid.testId);
    const targetHere = test
      ? findInParty(t, aid.targetId) && (test.faces || !test.closed)
      : cast(t).some(({ id }) => id === aid.targetId);
    if (!targetHere || !findInParty(t, aid.helperId)) lapse(t, aid);
  }
}
