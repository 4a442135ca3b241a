import { describe, expect, test } from 'vitest';
import { gmAnd } from '../../src/engine/audience.ts';
import { changeSettings, HOUR, pause, resume } from '../../src/engine/campaign.ts';
import { party } from '../../src/engine/characters.ts';
import { parseNotation } from '../../src/engine/notation.ts';
import { rollPlain } from '../../src/engine/plain-dice.ts';
import { answerKnock, handOver, join, leave, setAway } from '../../src/engine/seating.ts';
import { handSpotlight, keepTurn, pass } from '../../src/engine/turns.ts';
import { waits } from '../../src/engine/waits.ts';
import { quickCharacter } from '../../src/games/post-self/creation.ts';
import { askRoll } from '../../src/games/post-self/rolling.ts';
import { openDesk } from '../support/desk.ts';

const turns = (desk) => desk.waiting().filter((wait) => /turn|narrate/.test(wait));
const types = ({ events }) => events.map(({ type }) => type);
const nudgedIn = (desk, { events }) =>
  events
    .filter(({ type }) => type === 'nudged')
    .flatMap(({ data }) => data.nudges.map((n) => desk.seen().name(n.seatId)));

async function withCharacters(players) {
  const desk = await openDesk('post-self', { players });
  for (const name of players) desk.play(name, quickCharacter, name);
  return desk;
}

async function playersUp(players = ['ann', 'bo']) {
  const desk = await withCharacters(players);
  desk.play(
    'gm',
    handSpotlight,
    players.map((name) => desk.seat(name).id),
  );
  return desk;
}

describe('the spotlight', () => {
  test('goes to the GM after the last player, and to everyone after the GM', async () => {
    const desk = await playersUp();
    desk.play('ann', pass);
    expect(turns(desk)).toEqual(['bo: turn']);
    desk.play('bo', pass);
    expect(turns(desk)).toEqual(['gm: narrate']);
    desk.play('gm', pass);
    expect(turns(desk)).toEqual(['ann: turn', 'bo: turn']);
  });

  test('comes back with Still my turn', async () => {
    const desk = await playersUp(['ann']);
    desk.play('ann', pass);
    desk.play('ann', keepTurn);
    expect(turns(desk)).toEqual(['ann: turn']);
  });

  test('waits on the GM after a roll, but not after a private one', async () => {
    const desk = await playersUp();
    desk.play('ann', rollPlain, { notation: parseNotation('d6'), secret: true });
    expect(turns(desk)).toEqual(['ann: turn', 'bo: turn']);
    desk.play('ann', rollPlain, { notation: parseNotation('d6'), secret: false });
    expect(turns(desk)).toEqual(['bo: turn', 'gm: narrate']);
  });

  test('moves on when its holder leaves, goes away or becomes the GM', async () => {
    const desk = await playersUp(['ann', 'bo', 'cy']);
    desk.play('ann', leave);
    desk.play('bo', setAway, { until: desk.now() + HOUR });
    expect(turns(desk)).toEqual(['cy: turn']);
    desk.play('gm', handOver, { userId: 'cy', name: 'cy' });
    expect(turns(desk)).toEqual(['cy: narrate']);
  });

  test('a late joiner waits on the GM, and gets turns once admitted', async () => {
    const desk = await playersUp(['ann']);
    desk.play('di', join);
    expect(desk.waiting()).toContain('gm: admit');
    expect(desk.refusal('di', pass).why).toBe('The MC has yet to admit you.');
    desk.play('gm', answerKnock, { seatId: desk.seat('di').id, admit: true });
    desk.play('ann', pass);
    desk.play('gm', pass);
    expect(turns(desk)).toEqual(['ann: turn', 'di: turn']);
  });
});

describe('the clock', () => {
  test('nudges once at three quarters of the pace, and a turn lapses at the deadline', async () => {
    const desk = await playersUp();
    expect(nudgedIn(desk, desk.skip(35.9))).toEqual([]);
    expect(nudgedIn(desk, desk.skip(0.1))).toEqual(['ann', 'bo']);
    expect(nudgedIn(desk, desk.skip(11))).toEqual([]);
    expect(types(desk.skip(1))).toContain('turns-lapsed');
    expect(turns(desk)).toEqual(['gm: narrate']);
  });

  test('gives up on someone after two nudges, and takes up again once they move', async () => {
    const desk = await withCharacters(['ann']);
    desk.play('gm', handSpotlight, [desk.seat('gm').id]);
    const nudges = (days) => Array.from({ length: days * 2 }, () => nudgedIn(desk, desk.skip(12))).flat();
    expect(nudges(20).filter((name) => name === 'gm')).toHaveLength(2);
    desk.play('gm', pass);
    expect(nudges(4)).toContain('gm');
  });

  test('the table hears nothing of someone who lets only a secret step pass', async () => {
    const desk = await withCharacters(['ann']);
    const request = { characterIds: party(desk.seen()).map(({ id }) => id), test: 'canny' };
    desk.play('gm', askRoll, request, { place: { channelId: '3', aside: true } });
    const events = Array.from({ length: 20 }, () => desk.skip(12).events).flat();
    const aboutAnn = events.filter(({ type }) => type === 'fell-silent' || type === 'fell-due');
    expect(aboutAnn.map(({ type, audience }) => [type, audience])).toEqual([
      ['fell-due', gmAnd()],
      ['fell-silent', gmAnd()],
    ]);
  });

  test('a pause stops deadlines, which keep the time that they had left', async () => {
    const desk = await playersUp();
    desk.skip(30);
    desk.play('gm', pause);
    expect(desk.skip(500).events).toEqual([]);
    desk.play('gm', resume);
    expect(desk.rows(waits).find(({ step }) => step === 'turn').dueAt).toBe(desk.now() + 18 * HOUR);
  });

  test('a deadline that fell while the bot was down gets a quarter of the pace, and one nudge', async () => {
    const desk = await playersUp(['ann']);
    desk.skip(23);
    const upSince = desk.now() + 49 * HOUR;
    expect(nudgedIn(desk, desk.skip(49, { upSince }))).toEqual(['ann']);
    expect(desk.skip(11.9, { upSince }).events).toEqual([]);
    expect(types(desk.skip(0.1, { upSince }))).toContain('turns-lapsed');
  });

  test('someone away for 30 days hears nothing until then, and then one nudge', async () => {
    const desk = await withCharacters(['ann']);
    desk.play('gm', handSpotlight, [desk.seat('gm').id]);
    desk.play('gm', setAway, { until: desk.now() + 30 * 24 * HOUR });
    const days = Array.from({ length: 31 }, () => nudgedIn(desk, desk.skip(24)).includes('gm'));
    expect(days.flatMap((nudged, day) => (nudged ? day + 1 : []))).toEqual([30]);
  });

  test('with the pace off there are no deadlines, and a pace out of range is refused', async () => {
    const desk = await playersUp();
    expect(desk.refusal('gm', changeSettings, { pace: HOUR / 2 }).why).toMatch(/one hour to two weeks/);
    desk.play('gm', changeSettings, { pace: null });
    expect(desk.campaign().wakeAt).toBeNull();
    expect(desk.skip(1000).events).toEqual([]);
  });
});
