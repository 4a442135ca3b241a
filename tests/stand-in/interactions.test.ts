import { expect, test } from 'vitest';
import { canSee } from '../../src/practice/stand-in/permissions.ts';
import { bare, button, command, input, label, modal, option, options, row, text, V2, withFiles } from './bare.ts';

const hello = { content: 'Hello' };
const form = modal(label(input('a')));

test('a first response is late after three real seconds, but not because the clock skipped', async () => {
  const { interact, respond, time, interactions } = await bare();
  const [prompt, late] = [interact(), interact()];
  time.now += 60_000;
  expect((await respond(prompt, 4, hello)).status).toBe(200);
  await late.settled;
  expect(await respond(late, 4, hello)).toMatchObject({ status: 404, code: 10062 });
  expect(interactions.unanswered()).toEqual([late]);
});

test('a token serves after the first response, for 15 minutes', async () => {
  const { interact, respond, call, time, bot } = await bare();
  const interaction = interact();
  const followUp = () => call(`POST /webhooks/${bot.id}/${interaction.token}`, hello);
  expect((await followUp()).code).toBe(10015);
  await respond(interaction, 4, hello);
  time.now += 15 * 60_000;
  expect((await followUp()).status).toBe(200);
  time.now += 1;
  expect(await followUp()).toMatchObject({ status: 401, code: 50027 });
});

test('there is one first response, so no modal after a defer', async () => {
  const { interact, respond, interactions } = await bare();
  const interaction = interact();
  await respond(interaction, 5);
  expect((await respond(interaction, 9, form)).code).toBe(40060);
  expect(interactions.unanswered()).toEqual([interaction]);
});

test.each([
  ['an update to a command', 2, 7, hello],
  ['a modal to a modal', 5, 9, form],
  ['an update to a modal that no button opened', 5, 6, undefined],
  ['a message to autocomplete', 4, 4, hello],
  ['choices to a command', 2, 8, { choices: [] }],
  ['a defer with the Components V2 flag', 2, 5, { flags: V2 }],
])('refuses %s', async (_, kind, type, data) => {
  const { interact, respond } = await bare();
  expect((await respond(interact(kind), type, data)).code).toBe(50035);
});

test('a Components V2 follow-up takes no files, but its edit does', async () => {
  const { interact, respond, call, bot } = await bare();
  const interaction = interact();
  const route = `/webhooks/${bot.id}/${interaction.token}`;
  await respond(interaction, 4, { content: 'First' });
  const upload = () => withFiles({ flags: V2, components: [{ type: 13, file: { url: 'attachment://0.txt' } }] }, 1);
  expect((await call(`POST ${route}`, upload())).code).toBe(50035);
  const { json } = await call(`POST ${route}`, { flags: V2, components: [text('Soon')] });
  expect((await call(`PATCH ${route}/messages/${json.id}`, upload())).json.attachments).toHaveLength(1);
});

test('a private follow-up to a public defer is public', async () => {
  const { interact, respond, call, bot, bo, world } = await bare();
  const interaction = interact();
  await respond(interaction, 5);
  const followUp = async () => {
    const { json } = await call(`POST /webhooks/${bot.id}/${interaction.token}`, { ...hello, flags: 64 });
    return canSee(world, world.message(json.id), bo.id);
  };
  expect([await followUp(), await followUp()]).toEqual([true, false]);
});

test('a private message exists only for its token, and stays Components V2', async () => {
  const { interact, respond, call, bot, channel } = await bare();
  const interaction = interact();
  const { json } = await respond(interaction, 4, { flags: 64 | V2, components: [text('Secret')] });
  const original = `/webhooks/${bot.id}/${interaction.token}/messages/%40original`;
  expect((await call(`PATCH /channels/${channel.id}/messages/${json.resource.message.id}`, {})).code).toBe(10008);
  expect((await call(`GET /channels/${channel.id}/messages`)).json).toEqual([]);
  expect((await call(`PATCH ${original}`, { ...hello, flags: 0, components: [] })).code).toBe(50035);
  expect((await call(`DELETE ${original}`)).status).toBe(204);
  expect((await call(`GET ${original}`)).code).toBe(10008);
});

test("a person's app sends only what the command allows", async () => {
  const { register, client, ann, channel } = await bare();
  const given = [
    option('kind', { required: true, choices: [{ name: 'Ship', value: 'ship' }] }),
    option('size', { type: 4, max_value: 3 }),
    option('name', { max_length: 3 }),
  ];
  await register(command({ options: given }), command({ name: 'rule', default_member_permissions: '16' }));
  const app = client(ann.id, channel.id);
  expect(app.run('go', { kind: 'Ship', size: 3 }).data.options.map((it) => it.value)).toEqual(['ship', 3]);
  expect(() => app.run('rule', {})).toThrow('no command');
  expect(() => app.run('go', {})).toThrow('needs “kind”');
  expect(() => app.run('go', { kind: 'raft' })).toThrow('one of: ship');
  expect(() => app.run('go', { kind: 'ship', size: 4 })).toThrow('a number from');
  expect(() => app.run('go', { kind: 'ship', name: 'four' })).toThrow('1 to 3 characters');
  expect(() => app.run('go', { kind: 'ship', hue: 'red' })).toThrow('no option');
  expect(() => app.complete('go', {}, 'name')).toThrow('no autocomplete');
});

test("a person's app sends only what the form and the card allow", async () => {
  const { interact, respond, client, ann, bo, channel } = await bare();
  const app = client(ann.id, channel.id);
  const opener = interact();
  await respond(
    opener,
    9,
    modal(label(input('a', { max_length: 3 })), label({ type: 21, custom_id: 'b', options: options(2) })),
  );
  expect(() => app.submit(opener, { b: ['0'] })).toThrow('required');
  expect(() => app.submit(opener, { a: 'four', b: ['0'] })).toThrow('0 to 3 characters');
  expect(() => app.submit(opener, { a: 'a\nb', b: ['0'] })).toThrow('one line');
  expect(() => app.submit(opener, { a: 'a', b: ['0', '1'] })).toThrow('Pick 1');
  expect(() => app.submit(opener, { a: 'a', b: ['2'] })).toThrow('no such option');

  const card = interact();
  await respond(card, 4, { flags: 64, components: [row(button('on'), button('off', { disabled: true }))] });
  expect(() => app.press(card.originalId, 'off')).toThrow('cannot be pressed');
  expect(() => client(bo.id, channel.id).press(card.originalId, 'on')).toThrow('gone');
  expect(() => app.react(card.originalId, '👍')).toThrow('cannot be added');
});
