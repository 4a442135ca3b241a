import { expect, test } from 'vitest';
import { bare, many, withFiles } from './bare.ts';

const hello = { content: 'Hello' };

test.each([
  [0, 'GET /guilds/1/bans'],
  [10002, 'GET /applications/1/commands'],
  [10003, 'GET /channels/1'],
  [10004, 'GET /guilds/1/members/1'],
  [10007, 'GET /guilds/GUILD/members/1'],
  [10008, 'GET /channels/HERE/messages/1'],
  [10013, 'POST /users/@me/channels', { recipient_id: '1' }],
  [10015, 'POST /webhooks/1/token', hello],
])('what does not exist gets 404 and %i', async (code, route, body) => {
  const { call, guild, channel } = await bare();
  const answer = await call(route.replace('GUILD', guild.id).replace('HERE', channel.id), body);
  expect(answer).toMatchObject({ status: 404, code });
});

test.each([
  ['ViewChannel', 50001, 'GET /channels/HERE'],
  ['SendMessages', 50013, 'POST /channels/HERE/messages', hello],
  ['SendMessagesInThreads', 50013, 'POST /channels/THREAD/messages', hello],
  ['AttachFiles', 50013, 'POST /channels/HERE/messages', withFiles({}, 1)],
  ['EmbedLinks', 50013, 'POST /channels/HERE/messages', { embeds: [{ title: 'a' }] }],
  ['ReadMessageHistory', 50013, 'GET /channels/HERE/messages/POST'],
  ['AddReactions', 50013, 'PUT /channels/HERE/messages/POST/reactions/👍/@me'],
  ['PinMessages', 50013, 'PUT /channels/HERE/messages/pins/POST'],
  ['ManageWebhooks', 50013, 'GET /channels/HERE/webhooks'],
  ['ManageMessages', 50013, 'DELETE /channels/HERE/messages/POST'],
  ['ManageThreads', 50013, 'PATCH /channels/THREAD', { locked: true }],
  ['CreatePublicThreads', 50013, 'POST /channels/HERE/threads', { name: 'a', type: 11 }],
  ['CreatePrivateThreads', 50013, 'POST /channels/HERE/threads', { name: 'a' }],
])('without %s the answer is %i', async (permission, code, pattern, body) => {
  const { call, admin, channel, client, ann, bot } = await bare();
  const ids = {
    HERE: channel.id,
    THREAD: admin.addThread(channel, 'Scene', ann).id,
    POST: client(ann.id, channel.id).post('Mine').id,
  };
  const route = pattern.replace(/(?<=\/)[A-Z]+/g, (name) => ids[name]);
  admin.overwrite(channel, bot, { deny: [permission] });
  expect(await call(route, body)).toMatchObject({ status: 403, code });
  admin.overwrite(channel, bot, { allow: [permission] });
  expect((await call(route, body)).status).toBeLessThan(300);
});

test('only an author edits, and only an emoji is a reaction', async () => {
  const { call, client, ann, channel } = await bare();
  const path = `/channels/${channel.id}/messages/${client(ann.id, channel.id).post('Mine').id}`;
  expect((await call(`PATCH ${path}`, hello)).code).toBe(50005);
  expect((await call(`PUT ${path}/reactions/yes/@me`)).code).toBe(10014);
  expect((await call(`POST ${path}/threads`, { name: 'a' })).status).toBe(200);
  expect((await call(`POST ${path}/threads`, { name: 'a' })).code).toBe(160004);
});

test('a channel holds 250 pins', async () => {
  const { call, send, channel } = await bare();
  channel.pins = new Set(many(249, String));
  const pin = async () => call(`PUT /channels/${channel.id}/messages/pins/${(await send(hello)).json.id}`);
  expect([(await pin()).status, (await pin()).code]).toEqual([204, 30003]);
});

test('an archived thread takes no edit until a message reopens it, and a locked one takes nothing', async () => {
  const { call, send, admin, channel, ann, client } = await bare();
  const thread = admin.addThread(channel, 'Scene', ann);
  const edit = `PATCH /channels/${thread.id}/messages/${(await send(hello, thread)).json.id}`;
  admin.setThread(thread, { archived: true });
  expect((await call(edit, hello)).code).toBe(50083);
  await send(hello, thread);
  expect((await call(edit, hello)).status).toBe(200);
  admin.setThread(thread, { archived: true, locked: true });
  expect((await send(hello, thread)).code).toBe(160005);
  expect((await call(`PATCH /channels/${thread.id}`, { archived: false })).code).toBe(160005);
  expect(() => client(ann.id, thread.id).post('Hello')).toThrow('cannot write');
});

test('private threads, forums and DMs each refuse in their own way', async () => {
  const { call, send, admin, guild, channel, ann, bo, client } = await bare();
  const hidden = admin.addThread(channel, 'Aside', ann, []);
  expect((await send(hello, hidden)).code).toBe(50001);
  expect(() => client(bo.id, hidden.id)).toThrow('cannot see');

  const forum = admin.addChannel(guild, 'forum', 'forum');
  expect((await send(hello, forum)).code).toBe(40058);
  const post = (await call(`POST /channels/${forum.id}/threads`, { name: 'Post', message: hello })).json;
  expect((await call(`GET /channels/${post.id}/messages/${post.id}`)).json.content).toBe('Hello');
  expect((await call(`GET /channels/${post.id}/webhooks`)).code).toBe(50024);

  const dm = (await call('POST /users/@me/channels', { recipient_id: ann.id })).json;
  expect((await send(hello, dm)).status).toBe(200);
  admin.closeDms(ann);
  expect((await send(hello, dm)).code).toBe(50007);
  admin.removeMember(guild, ann);
  expect((await send(hello, dm)).code).toBe(50278);
});

test('webhooks: names, number, threads and tokens', async () => {
  const { call, admin, guild, channel, ann } = await bare();
  const create = (name, where = channel) => call(`POST /channels/${where.id}/webhooks`, { name });
  expect((await create('Clyde')).code).toBe(50035);
  const { id, token } = (await create('Voices')).json;
  const execute = (body, query = '') => call(`POST /webhooks/${id}/${token}?wait=true${query}`, body);
  for (const username of ['Discordia', 'here', 'a@b', 'x'.repeat(81)]) {
    expect((await execute({ ...hello, username })).code, username).toBe(50035);
  }
  expect((await execute({ ...hello, flags: 64 })).code).toBe(50035);
  expect((await call(`POST /webhooks/${id}/wrong`, hello)).code).toBe(50027);

  const thread = admin.addThread(channel, 'Scene', ann);
  const posted = (await execute({ ...hello, username: 'Vex' }, `&thread_id=${thread.id}`)).json;
  expect(posted).toMatchObject({ channel_id: thread.id, author: { username: 'Vex' } });
  const edit = `PATCH /webhooks/${id}/${token}/messages/${posted.id}`;
  expect((await call(edit, hello)).code).toBe(10008);
  expect((await call(`${edit}?thread_id=${thread.id}`, hello)).status).toBe(200);

  const inForum = (await create('Voices', admin.addChannel(guild, 'forum', 'forum'))).json;
  expect((await call(`POST /webhooks/${inForum.id}/${inForum.token}`, hello)).code).toBe(220001);
  many(14, () => admin.addWebhook(channel, ann));
  expect((await create('Voices')).code).toBe(30007);
  admin.deleteWebhooks(channel);
  expect((await execute(hello)).code).toBe(10015);
});

test('pings follow allowed_mentions, and an edit pings nobody', async () => {
  const { call, send, world, channel, ann, bo } = await bare();
  const pinged = ({ json }) => world.message(json.id).pinged;
  const content = `<@${ann.id}> @everyone`;
  expect(pinged(await send({ content }))).toEqual([ann.id, bo.id]);
  expect(pinged(await send({ content, allowed_mentions: { users: [ann.id, bo.id] } }))).toEqual([ann.id]);
  const quiet = await send({ content, allowed_mentions: { parse: [] } });
  expect(pinged(await call(`PATCH /channels/${channel.id}/messages/${quiet.json.id}`, { content }))).toEqual([]);
});

test('a nonce holds for a while, and is not returned on a fetch', async () => {
  const { call, send, admin, channel, time } = await bare();
  const once = () => send({ ...hello, nonce: 'n', enforce_nonce: true });
  const first = (await once()).json;
  expect((await once()).json.id).toBe(first.id);
  expect((await call(`GET /channels/${channel.id}/messages/${first.id}`)).json).not.toHaveProperty('nonce');
  admin.deleteMessage(first);
  expect((await once()).code).toBe(10008);
  time.now += 10 * 60_000;
  expect((await once()).status).toBe(200);
});

test('messages and reactions are paged', async () => {
  const { call, send, channel, client, ann, bo } = await bare();
  const ids = [];
  for (const content of 'abcde') ids.push((await send({ content })).json.id);
  const list = async (path) => (await call(`GET /channels/${channel.id}/messages${path}`)).json.map((it) => it.id);
  expect(await list('?limit=2')).toEqual([ids[4], ids[3]]);
  expect(await list(`?limit=2&after=${ids[0]}`)).toEqual([ids[2], ids[1]]);
  expect(await list(`?before=${ids[2]}`)).toEqual([ids[1], ids[0]]);
  expect((await call(`GET /channels/${channel.id}/messages?limit=101`)).code).toBe(50035);

  client(ann.id, channel.id).react(ids[0], '👍');
  client(bo.id, channel.id).react(ids[0], '👍', true);
  expect(await list(`/${ids[0]}/reactions/👍`)).toEqual([ann.id]);
  expect(await list(`/${ids[0]}/reactions/👍?after=${ann.id}`)).toEqual([]);
  expect(await list(`/${ids[0]}/reactions/👍?type=1`)).toEqual([bo.id]);
});

test('a link to a file needs its signature and lasts a day', async () => {
  const { send, time } = await bare();
  const [{ url }] = (await send(withFiles({}, 3))).json.attachments;
  expect(await (await fetch(url)).text()).toBe('aaa');
  expect((await fetch(url.split('?')[0])).status).toBe(404);
  time.now += 24 * 60 * 60_000;
  expect((await fetch(url)).status).toBe(404);
});
