// Every secret against every way out: each command, autocomplete and button, other people's buttons included.
import { expect, test } from 'vitest';
import { openVoyage, respond } from '../after-the-end/voyage.ts';
import { GAMES, markersIn, sharedSecrets } from '../record/markers.ts';
import { downloaded, openStory } from '../record/support.ts';
import { Wanderer } from '../support/wanderer.ts';
import { controlsIn } from '../support/wanderer-sight.ts';
import { Luck } from '../support/wanderer-values.ts';

/** These end the game or change who may know what. */
const OFF_LIMITS =
  /campaign (end|delete|leave|remove|hand-over|move|start)|erase|retire|virtue ask|ask-virtue|npc retire|^command (say|journal)/;
/** A secret that is no text, and so has no audience of its own to guard it. */
const SECRET_FACE = 987;
const SLOW = { timeout: 240_000 };

async function plantEverything(game) {
  const table = await openStory(game, { players: ['ann', 'bo', 'cy'] });
  const { gm, ann, bo, cy } = table.people;
  // So that secrets also wait behind Read buttons in the channel.
  for (const person of [gm, ann]) table.admin.closeDms(person);
  table.expectRefusal(50007);
  await GAMES[game].plant(table);
  if (game === 'after-the-end') {
    await ann.run('/ship quick', { name: 'Petrel' });
    for (const person of [ann, bo, cy]) await person.press('Approve');
    await gm.run('/conflict', { kind: 'individual', type: 'mind', stakes: 'Why?', who: 'Annika' });
    table.dice(5);
    await respond(ann, ['Theory']);
  } else await gm.run('/virtue ask', { who: 'Annika' });
  await sharedSecrets(table);
  table.dice(SECRET_FACE);
  await ann.run('/roll', { dice: 'd1000', private: true });
  await ann.run('/whisper');
  await ann.submit({ 'Your whisper': 'ZZREPLY' });
  // Draws the buttons that only a secret's keepers get.
  for (const keeper of [gm, ann]) {
    for (const command of ['/status', '/notes', '/undo', '/recap']) await keeper.run(command);
    await keeper.run('/sheet', { who: 'Annika' });
    await keeper.press('Open');
    await tryCommands(new Wanderer(table, keeper, { luck: new Luck(1) }), /(show|list|moves|prompts)$/);
  }
  return table;
}

async function tryCommands(wanderer, only = /./) {
  for (const { name, command } of wanderer.client().commands()) {
    if (command.type !== 1 || !only.test(name) || OFF_LIMITS.test(`command ${name}`)) continue;
    await wanderer.run(name, {});
  }
}

/** All the markers that a person can come by. */
async function pry(table, person) {
  const glimpsed = [];
  const watch = async (_, act) => {
    const outcome = await act();
    // Components hold what the text does not: alt text, ids and the choices of lists.
    glimpsed.push(JSON.stringify([outcome.interaction?.modal, outcome.interaction?.choices]));
    glimpsed.push(...outcome.answers.map(({ components }) => JSON.stringify(components)));
    return outcome;
  };
  const wanderer = new Wanderer(table, person, { luck: new Luck(1), watch });
  const client = wanderer.client();
  for (const { name, command } of client.commands()) {
    const completing = command.type === 1 ? client.runnable(name, 1).options.filter((it) => it.autocomplete) : [];
    for (const { name: option } of completing) {
      await person.complete(name, option, '');
      if (!OFF_LIMITS.test(`command ${name}`) && option === 'who' && /sheet|show|tree/.test(name))
        await person.run(name, { who: 'Annika' });
    }
  }
  // A name that fits nothing is answered with the names that there are.
  await person.run('/say', { as: 'nobody' });

  const controls = controlsIn(table.versions.map(({ message }) => message));
  const ids = new Map(controls.map(({ control }) => [control.custom_id, control.options?.[0].value]));
  const entries = table.bot.services.store.journal.query('');
  for (const { campaignId, id } of entries) ids.set(`read:${campaignId}:${id}`, undefined);
  for (const [custom_id, value] of ids) {
    if (OFF_LIMITS.test(custom_id)) continue;
    const data = { custom_id, component_type: value ? 3 : 2, ...(value && { values: [value] }) };
    const act = { type: 3, data, userId: person.id, channelId: table.channel.id, messageId: table.board().id };
    await wanderer.act('forged', () => table.discord.interactions.send(act));
  }
  await tryCommands(wanderer);
  await downloaded(person);
  const seen = [person.everSaw(), ...glimpsed].join('\n').replace(/base64,[^")]+/g, '');
  return markersIn(seen.replaceAll(`(${SECRET_FACE})`, ' ZZFACE '));
}

const PRIVATE_TO_WRITER = ['ZZNOTE', 'ZZGMNOTE', 'ZZWHY', 'ZZASIDE', 'ZZWORD', 'ZZWORDTOO'];

test.each(Object.keys(GAMES))('in %s, a player and an onlooker can come by no secret', SLOW, async (game) => {
  const table = await plantEverything(game);
  expect(await pry(table, table.people.onlooker)).toEqual(['ZZPUBLIC']);
  expect(await pry(table, table.people.bo)).toEqual(['ZZPUBLIC', 'ZZTOBO']);
  expect(markersIn(table.log())).toEqual([]);
});

test.each(Object.keys(GAMES))('in %s, a GM put in by force can come by no earlier secret', SLOW, async (game) => {
  const table = await plantEverything(game);
  const { di } = table.people;
  table.admin.addMember(table.guild, di, ['ManageChannels']);
  await di.run('/campaign hand-over', { to: di });
  // The cast stays with the campaign, without its notes.
  expect(await pry(table, di)).toEqual(['ZZPUBLIC', 'ZZUNMET']);
});

test.each(Object.keys(GAMES))('in %s, a chosen GM gets the chair’s secrets and no others', SLOW, async (game) => {
  const table = await plantEverything(game);
  const { gm, di } = table.people;
  await gm.run('/campaign hand-over', { to: di });
  const found = await pry(table, di);
  expect(found).toEqual(expect.arrayContaining(['ZZWHISPER', 'ZZROLL', 'ZZFACE', 'ZZPLOT', ...GAMES[game].gm]));
  expect(found.filter((marker) => [...PRIVATE_TO_WRITER, 'ZZVIRTUE'].includes(marker))).toEqual([]);
});

test('while the vote is open, nothing that others can see depends on a ballot', async () => {
  const viewsWith = async (choice) => {
    const table = await openVoyage({ players: ['ann', 'bo'], ship: false });
    const { gm, ann, bo, onlooker } = table.people;
    for (const { name } of [gm, ann, bo]) {
      await table.people[name.toLowerCase()].run('/end-words', { first: `${name}one`, second: `${name}two` });
    }
    const { form } = await ann.press('Vote', { on: 'The words are drawn' });
    await ann.submit({ Words: [form.fields[0].options[choice]] });
    for (const person of [gm, bo, onlooker]) {
      for (const command of ['/status', '/end-words', '/recap', '/undo', '/prompts']) await person.run(command);
      await person.run('/campaign export', { format: 'json' });
      await downloaded(person);
    }
    return [gm, bo, onlooker].map((person) => person.everSaw().replace(/\d{17,}/g, ''));
  };
  expect(await viewsWith(0)).toEqual(await viewsWith(1));
});

test('a secret stays private when the answer had to be deferred', async () => {
  const table = await openVoyage();
  const { gm, ann, bo } = table.people;
  await gm.run('/conflict', { kind: 'ship', type: 'spirit', stakes: 'The voices call.' });
  await respond(ann);
  // Until the order's reactions have been read after a restart, every move is deferred.
  table.inject(/GET .channels.\d+.messages.\d+$/, { kind: 'error' });
  await table.restart();
  const reply = await ann.run('/roll', { dice: 'd20 ZZROLL', private: true });
  expect(table.discord.api.calls.findLast(({ route }) => route.endsWith('callback')).body.type).toBe(5);
  expect(reply).toMatchObject({ private: true, text: expect.stringContaining('ZZROLL') });
  expect(markersIn(bo.everSaw())).toEqual([]);
});
