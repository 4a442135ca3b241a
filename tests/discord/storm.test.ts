// Both games are played while Discord misbehaves. For a longer storm: STORM_STEPS=2000 STORM_SEED=2.
import { expect, test, vi } from 'vitest';
import { mannerOf } from '../../src/engine/events.ts';
import { textsIn } from '../../src/practice/stand-in/shapes/tree.ts';
import { openVoyage } from '../after-the-end/voyage.ts';
import { Wanderer } from '../support/wanderer.ts';
import { Luck } from '../support/wanderer-values.ts';
import { Storm } from './storm.ts';

const STEPS = Number(process.env.STORM_STEPS ?? 200);
const SEED = Number(process.env.STORM_SEED ?? 1);
const BAN_THRESHOLD = 10_000;

async function openPostSelf(table, name) {
  const channel = table.addChannel(name);
  const [gm, ann, bo] = ['gm', 'ann', 'bo'].map((who) => table.people[who].in(channel));
  await gm.run('/campaign start', { game: 'post-self', name });
  for (const person of [ann, bo]) await person.press('Join');
  for (const person of [ann, bo]) await person.run('/character quick', { name: `${person.name}ika` });
  await gm.run('/campaign begin');
  await gm.run('/say', { text: 'We begin.' });
  return channel;
}

/** A post in the calm channel arrives while every call for another hangs. */
async function postPastAHang(table, hung, calm, marker) {
  let release: () => void;
  const until = new Promise<void>((resolve) => {
    release = resolve;
  });
  const hang = table.inject(new RegExp([hung.id, ...hung.webhookIds].join('|')), { kind: 'delay', until });
  const say = (channel, text) => table.discord.client(table.people.gm.id, channel.id).run('say', { text });
  say(hung, marker());
  await vi.waitUntil(() => hang.hits > 0, 20_000);
  const text = marker();
  say(calm, text);
  await vi.waitUntil(() => table.last(calm).text === text, 20_000);
  release();
  await table.settle();
}

/** The entries that the table should have heard of, and did not. */
function unheard(table) {
  const posted = new Set(table.versions.map(({ message }) => message.id));
  const { store } = table.bot.services;
  const isNews = (event) => event.audience === 'table' && !mannerOf(event).quiet && !mannerOf(event).fleeting;
  const news = store.journal.query("where undo <> 'done'").filter(({ events }) => events.some(isNews));
  return { news: news.length, missing: news.filter(({ messageId }) => !posted.has(messageId)) };
}

const surplus = (values) => values.length - new Set(values).size;

test('no move is lost or made twice, and no other channel is held up', { timeout: 60_000 + STEPS * 600 }, async () => {
  const table = await openVoyage({ players: ['ann', 'bo'], seed: SEED, messageContent: true });
  const { gm, ann, bo } = table.people;
  const stormy = [table.channel, await openPostSelf(table, 'stormy')];
  const calm = await openPostSelf(table, 'calm');
  const luck = new Luck(SEED);
  const storm = new Storm(table, luck, stormy);
  table.expectRefusal(10003, 10008, 10015, 10062, 50001, 50013);
  const markers = [];
  const marker = () => markers[markers.push(`zq${markers.length}qz`) - 1];

  for (let step = 1; step <= STEPS; step++) {
    await storm.strike();
    const channel = luck.pick(stormy);
    const person = luck.pick([gm, ann, bo]).in(channel);
    const here = luck.chance(0.3) ? person.in(storm.threadOf(channel)) : person;
    const wanderer = new Wanderer(table, person, { luck });
    const conflict = { kind: luck.pick(['ship', 'individual']), type: 'spirit', who: 'Vega' };
    const byGm = new Wanderer(table, gm.in(here.channel), { luck });
    await luck.pick([
      () => here.run('/say', { text: marker() }),
      () => here.run('/roll', { dice: `2d6 ${marker()}` }),
      () => here.post(marker()),
      () => wanderer.takeTurn(),
      () => wanderer.takeTurn(),
      () => (channel === table.channel ? byGm.run('conflict', conflict) : byGm.run('ask-roll', {})),
    ])();
    if (step % 10 === 0) {
      const text = marker();
      await gm.in(calm).run('/say', { text });
      expect(table.last(calm).text).toBe(text);
      await table.skip(luck.pick([1 / 60, 1 / 4, 12]));
    }
    if (step % 60 === 0) await table.dropGateway({ resumable: step % 180 > 0 });
  }

  storm.pass();
  for (const channel of stormy) await gm.in(channel).run('/roll', { dice: `d6 ${marker()}` });
  await table.skip(1);
  for (const channel of stormy) await postPastAHang(table, channel, calm, marker);

  const { store, play } = table.bot.services;
  const sent = table.versions.flatMap(({ message, isNew }) => (isNew && !message.onlyFor ? [message] : []));
  const markersIn = (texts) => texts.join().match(/zq\d+qz/g) ?? [];
  const stored = markersIn(store.sqlite.prepare('select text from prose').pluck().all());
  const shown = markersIn(sent.flatMap(textsIn));
  const doubles = (messages) =>
    surplus(markersIn(messages.filter((it) => !(it.components[0]?.id >= 1000)).flatMap(textsIn))) +
    surplus(messages.map(({ components }) => components[0]?.id).filter((id) => id >= 1000));
  const { calls } = table.discord.api;
  const { news, missing } = unheard(table);
  const figures = {
    news,
    // A message that is deleted before the bot can look for it is posted again.
    postedAgain: doubles(sent),
    thereTwice: doubles(sent.filter((message) => table.read(message))),
    calls: calls.length,
    injected: calls.filter(({ fault }) => fault).length,
    towardBan: calls.filter(({ status }) => [401, 403, 429].includes(status)).length,
  };
  console.log(JSON.stringify({ ...figures, ...storm.struck }));

  expect(play.outbox.backlog()).toBe(0);
  expect(missing).toEqual([]);
  expect(stored.length).toBeGreaterThan(markers.length * 0.8);
  expect(stored.filter((it) => !shown.includes(it))).toEqual([]);
  expect(surplus(stored)).toBe(0);
  expect(figures.thereTwice).toBe(0);
  expect(figures.towardBan).toBeLessThan(Math.min(STEPS, BAN_THRESHOLD / 10));
  for (const channel of stormy) expect(table.board(channel)).toBeDefined();

  const tokens = calls.flatMap(({ route }) => route.match(/(?<=(webhooks|interactions)\/\d+\/)[^/]+/)?.[0] ?? []);
  const log = table.log();
  expect(log).toContain('could not be sent');
  expect([table.token, ...new Set(tokens), ...markers, '/webhooks/'].filter((it) => log.includes(it))).toEqual([]);
});
