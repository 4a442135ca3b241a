import { describe, expect, test } from 'vitest';
import { retire } from '../../src/engine/characters.ts';
import { answerKnock, handOver, join, leave, setAway } from '../../src/engine/seating.ts';
import { answerClaim, assignPosts, leaveOrders, setLoad, takeCommand } from '../../src/games/after-the-end/posts.ts';
import { quickCrew } from '../../src/games/after-the-end/sheets.ts';
import { postsKeptBy, SPREADS, shipOf, stations, vacantPosts } from '../../src/games/after-the-end/ship.ts';
import {
  approveShip,
  describeShip,
  quickShip,
  sparePoint,
  swapRatings,
} from '../../src/games/after-the-end/shipyard.ts';
import { askForSearch, ruleOnSearch, searches } from '../../src/games/after-the-end/stores.ts';
import { openBridge, resultIn, typesIn } from './bridge.ts';

const ship = (bridge) => shipOf(bridge.seen());
const kept = (bridge, who) => postsKeptBy(bridge.seen(), bridge.id(who)).map(({ name }) => name);

function admit(bridge, who) {
  bridge.play(who, join);
  bridge.play('gm', answerKnock, { seatId: bridge.seat(who).id, admit: true });
}

describe('the draft', () => {
  test('every type starts from 6, 5, 4, 3, 3, 3, 2, 1', () => {
    for (const spread of Object.values(SPREADS)) expect(spread.toSorted().join('')).toBe('12333456');
  });

  test('a change of numbers or posts clears approvals and calls the approvers back; a new name does not', async () => {
    const bridge = await openBridge({ ship: 'draft' });
    const { version } = ship(bridge);
    bridge.approve('ann');
    bridge.play('bo', describeShip, { first: false, name: 'Tern', elaboration: 'Rusty' });
    expect(ship(bridge).approvals).toHaveLength(1);
    expect(typesIn(bridge.play('bo', swapRatings, ['Helm', 'Navigation']))).toEqual(['ship-drafted']);
    expect(bridge.refusal('cy', approveShip, version).why).toMatch(/changed since you saw it/);
    bridge.approve('bo');
    expect(typesIn(bridge.play('bo', assignPosts, { names: ['Command'] }))).toEqual([]);
    expect(ship(bridge).approvals).toEqual([]);
  });

  test('a new type brings its spread only while the ratings are untouched', async () => {
    const bridge = await openBridge({ ship: 'draft' });
    const ratings = () => stations(bridge.seen()).map(({ rating }) => rating);
    const retype = (type) => bridge.play('bo', describeShip, { first: false, name: 'Tern', elaboration: '', type });
    retype('war');
    expect(ratings()).toEqual(SPREADS.war);
    bridge.play('bo', sparePoint, { name: 'Security', back: false });
    retype('pleasure');
    expect(ratings()).toEqual(SPREADS.war.with(7, 5));
  });

  test('the EM cannot edit or approve, a second draft cannot replace the first, and launch locks the ratings', async () => {
    const bridge = await openBridge({ ship: 'draft' });
    expect(bridge.refusal('gm', swapRatings, ['Helm', 'Navigation']).why).toMatch(/players’ to make/);
    expect(bridge.refusal('gm', assignPosts, { names: ['Helm'], characterId: bridge.id('ann') }).why).toMatch(
      /players’/,
    );
    expect(bridge.refusal('gm', approveShip, ship(bridge).version).why).toMatch(/Only players/);
    expect(bridge.refusal('bo', quickShip, 'Tern').why).toMatch(/already: Petrel/);
    expect(bridge.refusal('bo', describeShip, { first: true, name: 'Tern', elaboration: '' }).why).toMatch(/already/);
    for (const who of ['ann', 'bo', 'cy']) bridge.approve(who);
    expect(bridge.refusal('bo', swapRatings, ['Helm', 'Navigation']).why).toMatch(/locked/);
  });

  test('a majority launches it at the deadline, or as soon as there is one after it', async () => {
    const [prompt, late] = [await openBridge({ ship: 'draft' }), await openBridge({ ship: 'draft' })];
    for (const who of ['ann', 'bo']) prompt.approve(who);
    expect(typesIn(prompt.skip(47))).not.toContain('ship-launched');
    expect(typesIn(prompt.skip(1))).toContain('ship-launched');
    late.approve('ann');
    expect(typesIn(late.skip(48))).not.toContain('ship-launched');
    expect(typesIn(late.approve('bo'))).toContain('ship-launched');
  });

  test('a player with no character does not hold up the launch, and boards with no post', async () => {
    const bridge = await openBridge({ players: ['ann', 'bo'], ship: 'draft' });
    admit(bridge, 'cy');
    bridge.approve('ann');
    expect(typesIn(bridge.approve('bo'))).toContain('ship-launched');
    bridge.play('cy', quickCrew, 'cy');
    expect(kept(bridge, 'cy')).toEqual([]);
  });

  test('one player cannot launch before the others have had a say, and each newcomer gets a share', async () => {
    const bridge = await openBridge({ players: ['ann'], ship: 'draft' });
    for (const who of ['bo', 'cy']) admit(bridge, who);
    bridge.approve('ann');
    for (const who of ['bo', 'cy']) bridge.play(who, quickCrew, who);
    expect(ship(bridge)).toMatchObject({ stage: 'draft', approvals: [] });
    expect(['ann', 'bo', 'cy'].map((who) => kept(bridge, who).length).sort()).toEqual([2, 3, 4]);
  });

  test('a leaver’s posts are dealt again', async () => {
    const bridge = await openBridge({ ship: 'draft' });
    bridge.approve('bo');
    bridge.play('ann', leave);
    expect(ship(bridge).approvals).toEqual([]);
    expect([...kept(bridge, 'bo'), ...kept(bridge, 'cy')]).toHaveLength(9);
  });

  test('if nobody drafts in time, the crew get a ready ship to approve', async () => {
    const bridge = await openBridge({ ship: 'unplanned' });
    expect(typesIn(bridge.skip(48))).toContain('ship-drafted');
    expect(bridge.owed()).toContain('bo: approve-ship');
  });
});

describe('posts', () => {
  test('a holder gives theirs away, and nobody else can', async () => {
    const bridge = await openBridge();
    const toCy = { names: ['Command'], characterId: bridge.id('cy') };
    expect(bridge.refusal('bo', assignPosts, toCy).why).toMatch(/not yours to give/);
    bridge.play('ann', assignPosts, toCy);
    expect(kept(bridge, 'cy')).toContain('Command');
  });

  test.each([true, false])('a mutiny waits for the EM, who answers %s', async (allow) => {
    const bridge = await openBridge();
    bridge.play('bo', assignPosts, { names: ['Command'] });
    expect(bridge.owed()).toContain('gm: judge-mutiny');
    expect(kept(bridge, 'ann')).toContain('Command');
    const ruling = { name: 'Command', claimantId: bridge.id('bo'), allow };
    expect(bridge.refusal('bo', answerClaim, ruling).why).toMatch(/Only the EM/);
    bridge.play('gm', answerClaim, ruling);
    expect(bridge.post('Command').holderId).toBe(bridge.id(allow ? 'bo' : 'ann'));
    expect(bridge.refusal('gm', answerClaim, ruling).why).toMatch(/no longer open/);
  });

  test('the second to press Take Command is not made a mutineer', async () => {
    const bridge = await openBridge();
    bridge.play('ann', retire, bridge.id('ann'));
    bridge.play('bo', takeCommand);
    expect(bridge.refusal('cy', takeCommand).why).toBe('bo has Command now.');
  });

  test('an acting holder rolls, and bears the load, until the EM ends it', async () => {
    const bridge = await openBridge();
    bridge.declare('station', 'mind', { station: 'Navigation' });
    const named = bridge.play('gm', assignPosts, { names: ['Navigation'], characterId: bridge.id('ann') });
    expect(typesIn(named)).toContain('conflict-passed-on');
    expect(resultIn(bridge.respond('ann')).roll.terms).toContainEqual({ name: 'stations held', value: -3 });
    bridge.play('gm', assignPosts, { names: ['Navigation'] });
    expect(kept(bridge, 'bo')).toContain('Navigation');
  });

  test('lent posts go to the deputy while their holder is away, and come back by themselves', async () => {
    const bridge = await openBridge();
    const orders = { stance: 'support', deputyId: bridge.id('bo') };
    expect(bridge.refusal('ann', leaveOrders, orders).why).toMatch(/not marked away/);
    bridge.play('ann', setAway, { until: bridge.now() + 3_600_000 });
    bridge.play('ann', leaveOrders, orders);
    expect(kept(bridge, 'ann')).toEqual([]);
    bridge.declare('ship', 'mind');
    bridge.respond('bo');
    expect(bridge.owed()).toEqual(['cy: take-stance']);
    bridge.skip(2);
    expect(bridge.member('ann').sheet).toMatchObject({ standingStance: null, deputyId: null });
    expect(bridge.owed()).toEqual(['ann: respond']);
  });

  test.each([
    ['leaves', (bridge) => bridge.play('ann', leave)],
    ['becomes the EM', (bridge) => bridge.play('gm', handOver, { userId: 'ann', name: 'ann' })],
  ])('when the commander %s in mid-order, it is dropped and their posts fall vacant', async (_, go) => {
    const bridge = await openBridge();
    bridge.declare('ship', 'mind');
    bridge.respond('ann');
    expect(typesIn(go(bridge))).toEqual(expect.arrayContaining(['posts-vacated', 'conflict-dropped']));
    expect(vacantPosts(bridge.seen())).toHaveLength(3);
    bridge.play('bo', takeCommand);
    expect(bridge.post('Command').holderId).toBe(bridge.id('bo'));
  });

  test('someone who comes back has their character, hurt as it was, and no post', async () => {
    const bridge = await openBridge();
    bridge.face('bo', 'body', 2);
    bridge.play('bo', leave);
    admit(bridge, 'bo');
    expect(bridge.member('bo').sheet.injuries).toBe(1);
    expect(kept(bridge, 'bo')).toEqual([]);
  });

  test('the small-crew setting is the EM’s, and counts only the extra stations', async () => {
    const bridge = await openBridge();
    expect(bridge.refusal('ann', setLoad, true).why).toMatch(/Only the EM/);
    bridge.play('gm', setLoad, true);
    bridge.declare('station', 'mind', { station: 'Navigation' });
    expect(resultIn(bridge.respond('bo')).roll.terms).toContainEqual({ name: 'stations held', value: -2 });
  });
});

describe('the stores', () => {
  function search(bridge, thing, ruling, die) {
    const { earlier, searchId } = bridge.play('bo', askForSearch, thing).events[0].data;
    if (die) bridge.dice(die);
    return { earlier, finding: bridge.play('gm', ruleOnSearch, { searchId, ruling }).events[0].data.finding };
  }

  test('a thing is found at or under Resources, or twice that', async () => {
    const bridge = await openBridge();
    const tries = [
      ['plain', 1],
      ['plain', 2],
      ['doubled', 2],
      ['doubled', 3],
    ];
    const findings = tries.map(([ruling, die], place) => search(bridge, `thing ${place}`, ruling, die).finding);
    expect(findings).toEqual(['found', 'missed', 'found', 'missed']);
  });

  test('a repeat of a find or a miss is pointed out, however it is typed; a declined search leaves no trace', async () => {
    const bridge = await openBridge();
    search(bridge, 'oxygen candle', 'declined');
    expect(search(bridge, 'an oxygen candle', 'plain', 6).earlier).toBeNull();
    expect(search(bridge, 'The  Oxygen Candle!', 'plain', 1)).toEqual({ earlier: 'missed', finding: 'found' });
    expect(search(bridge, 'oxygen candle', 'plain', 6).earlier).toBe('found');
    expect(search(bridge, 'oxygen candle', 'declined').earlier).toBe('found');
  });

  test('a player has three searches open at most, and they go when the player does', async () => {
    const bridge = await openBridge();
    for (const thing of ['rope', 'tape', 'soap']) bridge.play('bo', askForSearch, thing);
    expect(bridge.refusal('cy', askForSearch, 'Rope').why).toMatch(/before the EM already/);
    expect(bridge.refusal('bo', askForSearch, 'hope').why).toMatch(/3 searches/);
    bridge.play('bo', leave);
    expect(bridge.rows(searches)).toEqual([]);
  });
});
