import { expect, test } from 'vitest';
import { parseNotation } from '../../src/engine/notation.ts';
import { rollPlain } from '../../src/engine/plain-dice.ts';
import { leave } from '../../src/engine/seating.ts';
import { doom } from '../../src/play/erasure/deletion.ts';
import { REFRESH } from '../../src/play/outbox.ts';
import { Play, Repeated } from '../../src/play/play.ts';
import { Store } from '../../src/store/store.ts';
import { openDesk } from '../support/desk.ts';

const D20 = { notation: parseNotation('d20'), secret: false };

async function openQuietDesk() {
  const desk = await openDesk('post-self');
  desk.engine.outbox.rows.delete({ priority: 0 });
  const rows = (priority) => desk.engine.outbox.rows.where({ priority });
  const rollOn = (play, id?) => {
    const cause = { person: { userId: 'ann', name: 'ann' }, place: { channelId: '2', aside: false } };
    return play.move(desk.campaignId, { ...cause, id, answers: 'publicly' }, rollPlain, D20);
  };
  /** What a start after a crash has: the database, and nothing that was in memory. */
  const restart = () => {
    const play = new Play(new Store(desk.store.sqlite), desk.now, () => 1);
    play.outbox.resume(desk.now());
    return play;
  };
  return { desk, rows, rollOn, restart };
}

test('responses that crashes cut short are owed at the next start, in order, each under its own number', async () => {
  const { desk, rows, rollOn, restart } = await openQuietDesk();
  const lost = [];
  for (let run = 0; run < 3; run++) {
    const play = restart();
    const { response: arrived } = await rollOn(play);
    play.outbox.crossOffResponse(arrived, '77');
    lost.push((await rollOn(play)).response, (await rollOn(play)).response);
    expect(desk.store.entry(desk.campaignId, arrived.entryId)).toMatchObject({ messageId: '77', response: null });
  }
  restart();
  restart();
  expect(rows(0).sort((a, b) => a.id - b.id)).toEqual(lost.map((owed) => ({ ...owed, dueAt: desk.now() })));
  expect(lost[0].sendingSince, 'the channel is searched before it is sent').toBe(desk.now());
});

test('a response is not sent for a campaign that has been deleted since', async () => {
  const { desk, rows, rollOn, restart } = await openQuietDesk();
  const { response } = await rollOn(desk.engine);
  doom(desk.store, desk.campaignId);
  desk.engine.outbox.takeOverResponse(response, desk.now());
  restart();
  expect(rows(0)).toEqual([]);
});

test('a move during a redraw leaves another to do, and one after it owes a new one', async () => {
  const { desk, rows, rollOn } = await openQuietDesk();
  const { outbox } = desk.engine;
  const redraw = async (meanwhile) => {
    const [owed] = rows(REFRESH);
    outbox.noteAttempt(owed);
    await meanwhile();
    outbox.rows.delete({ id: owed.id, sent: owed.sent });
    outbox.noteAttempt(owed);
    return rows(REFRESH).length;
  };
  expect(await redraw(() => rollOn(desk.engine))).toBe(1);
  expect(await redraw(() => {})).toBe(0);
  await rollOn(desk.engine);
  expect(rows(REFRESH)).toHaveLength(1);
});

test('a redraw is still owed when the commit that first owed it is taken back', async () => {
  const { desk, rows, rollOn } = await openQuietDesk();
  const { outbox } = desk.engine;
  outbox.noteAttempt(rows(REFRESH)[0]);
  outbox.rows.delete({ priority: REFRESH });
  const halfDone = desk.engine.commit(() => {
    desk.play('bo', rollPlain, D20);
    throw new Error('half done');
  });
  await expect(halfDone).rejects.toThrow('half done');
  await rollOn(desk.engine);
  expect(rows(REFRESH)).toHaveLength(1);
});

test('after a restart, a repeated interaction writes nothing, whether the rules would take it or refuse it', async () => {
  const { desk, rollOn, restart } = await openQuietDesk();
  const written = desk.store.sqlite.prepare('select total_changes()').pluck();
  const expectDropped = async () => {
    const play = restart();
    const before = written.get();
    await expect(rollOn(play, '500')).rejects.toBeInstanceOf(Repeated);
    expect(written.get()).toBe(before);
  };
  await rollOn(desk.engine, '500');
  await expectDropped();
  desk.play('ann', leave);
  await expect(rollOn(restart(), '501')).rejects.toHaveProperty('why', expect.stringContaining('no seat'));
  await expectDropped();
});
