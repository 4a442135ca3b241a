import { describe, expect, test } from 'vitest';
import { unstall } from '../../src/engine/deadlines.ts';
import { leave, setAway } from '../../src/engine/seating.ts';
import { pass } from '../../src/engine/turns.ts';
import { waits } from '../../src/engine/waits.ts';
import { conflicts } from '../../src/games/after-the-end/conflict.ts';
import { cancel, declare, followUp } from '../../src/games/after-the-end/declaring.ts';
import { decideDeath, drawTarget, harmDirectly, mend } from '../../src/games/after-the-end/harm.ts';
import { leaveOrders } from '../../src/games/after-the-end/posts.ts';
import { overrule, respond, revise, takeStance } from '../../src/games/after-the-end/responding.ts';
import { aim, amend, rollNow } from '../../src/games/after-the-end/rolling.ts';
import { answerWish, rateCharacter } from '../../src/games/after-the-end/sheets.ts';
import { STATIONS } from '../../src/games/after-the-end/ship.ts';
import { LEVEL, openBridge, resultIn, typesIn } from './bridge.ts';

const wreck = (bridge, target) => bridge.play('gm', harmDirectly, { target, marks: 1, grave: true });
const change = (bridge, changes) => ({
  conflictId: bridge.conflict().id,
  strike: [],
  adjustment: 0,
  reason: 'Luck',
  ...changes,
});

describe('declaring', () => {
  test.each([
    [{ kind: 'individual' }, /Who faces it/],
    [{ kind: 'individual', who: 'everyone', station: 'Helm' }, /Only a station conflict/],
    [{ kind: 'station' }, /Which station/],
    [{ kind: 'station', who: 'everyone' }, /Only an individual/],
    [{ adjustment: 2 }, /needs its reason/],
    [{ adjustment: 4, reason: 'Luck' }, /−3 to \+3/],
    [{ reason: 'Luck' }, /no adjustment/],
    [{ type: 'mind', target: 'random' }, /Only a BODY conflict/],
  ])('%o is refused', async (changes, why) => {
    const bridge = await openBridge();
    expect(bridge.refusal('gm', declare, { kind: 'ship', type: 'body', stakes: 'x', ...changes }).why).toMatch(why);
  });

  test('a conflict needs only what it rolls with, and only the EM declares one', async () => {
    const bridge = await openBridge({ ship: 'draft' });
    const ofShip = { kind: 'ship', type: 'mind', stakes: 'x' };
    expect(bridge.refusal('ann', declare, ofShip).why).toMatch(/Only the EM/);
    expect(bridge.refusal('gm', declare, ofShip).why).toMatch(/not launched/);
    expect(bridge.face('bo', 'mind', 4).roll.total).toBe(4);
  });

  test('everyone rolls for themselves, and Roll now takes those who are left', async () => {
    const bridge = await openBridge();
    const batchId = bridge.declare('individual', 'spirit', { who: 'everyone', cap: 1 });
    expect(bridge.refusal('bo', respond, { batchId, approach: 'x', claims: ['work', 'loss'] }).why).toMatch(/1 answer/);
    expect(resultIn(bridge.respond('bo', ['work'])).rollerId).toBe(bridge.id('bo'));
    expect(bridge.refusal('bo', respond, { batchId, approach: 'x', claims: [] }).why).toMatch(/no roll to make/);
    expect(bridge.play('gm', rollNow, batchId).events).toHaveLength(2);
    expect(bridge.refusal('gm', cancel, batchId).why).toMatch(/rolled or dropped/);
  });

  test('open conflicts have a limit, and rolled ones close when the EM narrates', async () => {
    const bridge = await openBridge();
    const batches = Array.from({ length: 12 }, () => bridge.declare('individual', 'mind', { who: 'everyone' }));
    expect(bridge.refusal('gm', declare, { kind: 'ship', type: 'mind', stakes: 'x' }).why).toMatch(/36/);
    for (const batchId of batches) bridge.play('gm', rollNow, batchId);
    bridge.play('gm', pass);
    expect(bridge.rows(conflicts)).toEqual([]);
  });

  test('a follow-up is offered under YES, once, even after narration, and never for BODY', async () => {
    const bridge = await openBridge();
    const next = ({ conflictId }) => bridge.attempt('gm', followUp, { conflictId, type: 'body', stakes: '' });
    expect(next(bridge.face('bo', 'mind', 3, ['work'])).why).toMatch(/does not lead/);
    expect(next(bridge.face('bo', 'body', 3)).why).toMatch(/does not lead/);
    const close = bridge.face('cy', 'spirit', 6);
    bridge.play('gm', pass);
    next(close);
    expect(bridge.conflict()).toMatchObject({ type: 'body', rollerId: bridge.id('cy') });
    expect(bridge.seen().prose(bridge.conflict().stakesId)).toBe('Trouble.');
    expect(next(close).why).toMatch(/had its follow-up/);
  });

  test('a roll is not made at its deadline; the EM may make it', async () => {
    const bridge = await openBridge();
    bridge.declare('station', 'mind', { station: 'Helm' });
    expect(resultIn(bridge.skip(49))).toBeUndefined();
    const waitId = bridge.rows(waits).find(({ step }) => step === 'respond').id;
    expect(resultIn(bridge.play('gm', unstall, { waitId, remedy: 'rollFor' })).byEm).toBe(true);
  });
});

describe('stances', () => {
  async function openOrder(type = 'mind', more = {}) {
    const bridge = await openBridge();
    bridge.declare('ship', type, more);
    bridge.respond('ann');
    return { ...bridge, side: (who, side) => bridge.play(who, takeStance, { orderId: bridge.orderId(), side }) };
  }

  test('the commander takes none, and cannot close it early', async () => {
    const bridge = await openOrder();
    const orderId = bridge.orderId();
    expect(bridge.refusal('ann', takeStance, { orderId, side: 'support' }).why).toMatch(/order is yours/);
    expect(bridge.refusal('ann', overrule, orderId).why).toMatch(/Nobody disputes/);
    bridge.side('bo', 'dispute');
    expect(bridge.refusal('ann', overrule, orderId).why).toMatch(/Not every stance/);
    expect(typesIn(bridge.side('cy', 'neutral'))).toEqual(['order-disputed']);
    expect(bridge.refusal('bo', overrule, orderId).why).toMatch(/Only the commander/);
    expect(resultIn(bridge.side('bo', 'support')).roll.terms).toContainEqual({ name: 'support', value: 1 });
  });

  test('Revise asks the crew afresh', async () => {
    const bridge = await openOrder();
    const orderId = bridge.orderId();
    bridge.side('bo', 'refuse');
    bridge.side('cy', 'support');
    bridge.play('ann', revise, { orderId, approach: 'Go round.', claims: ['work'] });
    expect(bridge.owed()).toEqual(['bo: take-stance', 'cy: take-stance']);
    expect(bridge.refusal('bo', takeStance, { orderId, side: 'support' }).why).toMatch(/revised/);
  });

  test('at the deadline silence is neutral, and a dispute still goes to the commander', async () => {
    const [calm, sour] = [await openOrder(), await openOrder()];
    calm.side('bo', 'support');
    expect(resultIn(calm.skip(48)).tally.map(({ side }) => side)).toEqual(['support', null]);
    sour.side('bo', 'dispute');
    expect(resultIn(sour.skip(48))).toBeUndefined();
    expect(sour.owed().filter((wait) => !wait.startsWith('gm'))).toEqual(['ann: roll-or-revise']);
  });

  test('a leaver’s stance goes with them, and the order no longer waits for them', async () => {
    const bridge = await openOrder();
    bridge.side('bo', 'dispute');
    bridge.side('cy', 'support');
    expect(resultIn(bridge.play('bo', leave)).tally).toEqual([{ characterId: bridge.id('cy'), side: 'support' }]);
  });

  test('a standing stance counts in ship conflicts and nowhere else', async () => {
    const bridge = await openBridge({ players: ['ann', 'bo'] });
    bridge.play('bo', setAway, { until: bridge.now() + 1e9 });
    bridge.play('bo', leaveOrders, { stance: 'support', deputyId: null });
    expect(bridge.face('ann', 'mind', 3).roll.total).toBe(3);
    bridge.declare('ship', 'mind');
    bridge.dice(3);
    expect(resultIn(bridge.respond('ann')).roll.total).toBe(4);
  });

  test('ship harm falls on the declared target, or waits for the EM even past their narration', async () => {
    const [aimed, open] = [await openOrder('body', { target: 'Helm' }), await openOrder('body')];
    for (const bridge of [aimed, open]) bridge.play('gm', rollNow, bridge.conflict().batchId);
    expect(aimed.post('Helm').damage).toBe(1);
    open.play('gm', pass);
    expect(open.owed()).toEqual(['gm: aim-harm']);
    const input = { conflictId: open.conflict().id, at: open.id('cy') };
    open.play('gm', aim, input);
    expect(open.member('cy').sheet.injuries).toBe(1);
    expect(open.refusal('gm', aim, input).why).toMatch(/no harm left/);
  });

  test('a drawn target is not drawn again when the die is read again', async () => {
    const bridge = await openOrder('body', { target: 'random' });
    bridge.dice(1, 2, 2);
    bridge.play('gm', rollNow, bridge.conflict().batchId);
    expect(bridge.post('Helm')).toMatchObject({ damage: 1, failed: false });
    const { entryId } = bridge.play('gm', amend, change(bridge, { adjustment: -2 }));
    expect(bridge.store.entry(bridge.campaignId, entryId).faces).toEqual([]);
    expect(bridge.post('Helm')).toMatchObject({ damage: 0, failed: true });
  });
});

describe('harm', () => {
  test('a random target is crew or station at even odds, then any that is left', async () => {
    const bridge = await openBridge();
    const drawn = (...faces) => {
      const sides = [];
      return { target: drawTarget(bridge.seen(), (count) => faces[sides.push(count) - 1]), sides };
    };
    expect(drawn(1, 1)).toEqual({ target: bridge.id('ann'), sides: [2, 3] });
    wreck(bridge, 'Navigation');
    expect(drawn(2, 1)).toEqual({ target: 'Helm', sides: [2, 7] });
    for (const name of STATIONS.slice(1)) wreck(bridge, name);
    expect(drawn(1, 3)).toEqual({ target: bridge.id('cy'), sides: [1, 3] });
  });

  test('injuries count on every roll of that character, and damage on that station alone', async () => {
    const bridge = await openBridge();
    bridge.play('gm', harmDirectly, { target: bridge.id('bo'), marks: 2, grave: false });
    bridge.play('gm', harmDirectly, { target: 'Navigation', marks: 3, grave: false });
    expect(bridge.face('bo', 'spirit', 5).roll.total).toBe(3);
    expect(bridge.face('cy', 'spirit', 5).roll.total).toBe(5);
    bridge.declare('station', 'mind', { station: 'Helm' });
    expect(resultIn(bridge.respond('bo')).roll.terms.map(({ name }) => name)).toEqual([
      'Helm',
      'stations held',
      'injuries',
    ]);
    bridge.play('gm', mend, { targets: [bridge.id('bo'), 'Navigation'], marks: 2 });
    expect([bridge.member('bo').sheet.injuries, bridge.post('Navigation').damage]).toEqual([0, 1]);
  });

  test('a failed station cannot be rolled, and its open conflict is dropped', async () => {
    const bridge = await openBridge();
    const atHelm = { kind: 'station', type: 'mind', stakes: 'x', station: 'Helm' };
    bridge.play('gm', declare, atHelm);
    expect(typesIn(wreck(bridge, 'Helm'))).toContain('conflict-dropped');
    expect(bridge.refusal('gm', declare, atHelm).why).toMatch(/has failed/);
    bridge.play('gm', mend, { targets: ['Helm'] });
    expect(typesIn(bridge.play('gm', declare, atHelm))).toEqual(['conflict-declared']);
  });

  test.each([
    [true, ['bo: make-crew']],
    [false, ['bo: respond']],
  ])('the dying cannot act; confirming (%s) decides their open conflicts', async (confirm, owed) => {
    const bridge = await openBridge();
    const characterId = bridge.id('bo');
    const batchId = bridge.declare('individual', 'mind', { who: characterId });
    wreck(bridge, characterId);
    expect(bridge.owed()).toEqual(['gm: confirm-death']);
    expect(bridge.refusal('bo', respond, { batchId, approach: 'x', claims: [] }).why).toMatch(/dying/);
    expect(bridge.refusal('gm', rollNow, batchId).why).toMatch(/dying/);
    bridge.play('gm', decideDeath, { characterId, confirm });
    expect(bridge.owed().filter((wait) => wait.startsWith('bo'))).toEqual(owed);
  });
});

describe('second thoughts', () => {
  test('the same die is read again, and the harm follows each reading', async () => {
    const bridge = await openBridge();
    const sheet = () => bridge.member('bo').sheet;
    expect(bridge.face('bo', 'body', 1, ['work', 'drive']).roll.outcome).toBe('yes');
    const again = (changes) => resultIn(bridge.play('gm', amend, change(bridge, changes))).roll;
    expect(again({ strike: ['drive'] })).toMatchObject({ faces: [1], total: 5 });
    expect(again({ strike: ['work'] }).total).toBe(1);
    expect(sheet()).toMatchObject({ injuries: 1, dying: false });
    expect(again({ adjustment: -2 }).total).toBe(-1);
    expect(sheet()).toMatchObject({ injuries: 0, dying: true });
    expect(again({ adjustment: 3 }).total).toBe(4);
    expect(sheet()).toMatchObject({ injuries: 1, dying: false });
  });

  test('a roll stands once the EM has narrated, or has confirmed its death', async () => {
    const bridge = await openBridge();
    bridge.face('bo', 'body', 1, [], { adjustment: -3, reason: 'Vacuum' });
    const input = change(bridge, {});
    bridge.play('gm', decideDeath, { characterId: bridge.id('bo'), confirm: true });
    expect(bridge.refusal('gm', amend, input).why).toMatch(/confirmed the death/);
    bridge.play('gm', pass);
    expect(bridge.refusal('gm', amend, input).why).toMatch(/narrated/);
  });

  test('after a character’s first roll, new numbers wait for the EM and new text does not', async () => {
    const bridge = await openBridge();
    bridge.face('bo', 'mind', 3);
    const ask = (mind) => {
      const numbers = { ...LEVEL, mind, body: -mind };
      return bridge.play('bo', rateCharacter, { characterId: bridge.id('bo'), numbers, gear: 'A lamp', pronouns: '' })
        .events[0].data.wishId;
    };
    const [first, second] = [ask(1), ask(4)];
    expect(bridge.member('bo').sheet.mind).toBe(0);
    expect(bridge.seen().prose(bridge.member('bo').sheet.gearId)).toBe('A lamp');
    expect(bridge.refusal('gm', answerWish, { wishId: first, allow: true }).why).toMatch(/changed/);
    bridge.play('gm', answerWish, { wishId: second, allow: true });
    expect(bridge.member('bo').sheet).toMatchObject({ mind: 4, body: -4, wish: null });
  });
});
