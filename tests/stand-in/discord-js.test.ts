import { once } from 'node:events';
import { Client, GatewayIntentBits as Intent, Partials } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { bare, button, command, input, label, modal, option, options, row, text, V2 } from './bare.ts';

const HEARING = [Intent.Guilds, Intent.GuildMessages, Intent.GuildMessageReactions];

async function connect(discord, intents = HEARING) {
  const partials = [Partials.Message, Partials.Channel, Partials.Reaction, Partials.User];
  const client = new Client({ intents, partials, shards: 'auto', rest: { api: discord.apiUrl } });
  const events = [];
  client.on('raw', (packet, shard) => events.push({ name: packet.t, data: packet.d, shard }));
  onTestFinished(() => client.destroy());
  await Promise.all([once(client, 'clientReady'), client.login(discord.world.token)]);
  const heard = async (name) => {
    await discord.gateway.flush();
    return events.filter((it) => it.name === name);
  };
  return { client, heard };
}

test('discord.js reads a command, a button and a form with every kind of input', async () => {
  const discord = await bare();
  const { client } = await connect(discord);
  const next = async () => (await once(client, 'interactionCreate'))[0];
  const sub = option('now', { type: 1, options: [option('who', { type: 6 }), option('file', { type: 11 })] });
  await discord.register(command({ options: [sub] }));
  const ann = discord.client(discord.ann.id, discord.channel.id);
  const file = { name: 'a.txt', contentType: 'text/plain', bytes: Buffer.from('hello') };

  ann.run('go now', { who: discord.bo.id, file });
  const slash = await next();
  expect(slash.options.getUser('who').globalName).toBe('Bo');
  expect(await (await fetch(slash.options.getAttachment('file').url)).text()).toBe('hello');
  const card = { type: 17, id: 77, components: [text('Hi'), row(button('open'))] };
  const { resource } = await slash.reply({ flags: V2, components: [card], withResponse: true });
  expect(resource.message.components[0].id).toBe(77);

  const opener = ann.press(resource.message.id, 'open');
  await (await next()).showModal(
    modal(
      label(input('words', { value: 'kept' })),
      label({ type: 21, custom_id: 'radio', options: options(2) }),
      label({ type: 22, custom_id: 'boxes', options: options(3) }),
      label({ type: 23, custom_id: 'tick' }),
      label({ type: 19, custom_id: 'upload' }),
    ),
  );
  ann.submit(opener, { radio: ['1'], boxes: ['0', '2'], tick: true, upload: [file] });
  const form = await next();
  expect(form.fields.getTextInputValue('words')).toBe('kept');
  expect(form.fields.getRadioGroup('radio')).toBe('1');
  expect(form.fields.getCheckboxGroup('boxes')).toEqual(['0', '2']);
  expect(form.fields.getCheckbox('tick')).toBe(true);
  expect(form.fields.getUploadedFiles('upload').first().name).toBe('a.txt');
  await form.update({
    components: [{ type: 13, file: { url: 'attachment://b.txt' } }],
    files: [{ name: 'b.txt', attachment: file.bytes }],
  });

  expect(discord.world.message(resource.message.id).attachments[0].name).toBe('b.txt');
  expect(discord.api.refusals).toEqual([]);
  expect(discord.interactions.unanswered()).toEqual([]);
});

test('events follow the intents', async () => {
  const discord = await bare();
  const { heard } = await connect(discord, [Intent.Guilds, Intent.GuildMessages]);
  const ann = discord.client(discord.ann.id, discord.channel.id);
  ann.react(ann.post('A secret plan').id, '👍');
  expect((await heard('MESSAGE_CREATE')).map((it) => it.data.content)).toEqual(['']);
  expect(await heard('MESSAGE_REACTION_ADD')).toEqual([]);
});

test('message content needs the switch in the portal', async () => {
  const discord = await bare();
  const intents = [...HEARING, Intent.MessageContent];
  await expect(connect(discord, intents)).rejects.toThrow(/disallowed intents/i);
  discord.world.messageContent = true;
  const { heard } = await connect(discord, intents);
  discord.client(discord.ann.id, discord.channel.id).post('Aloud');
  expect((await heard('MESSAGE_CREATE'))[0].data.content).toBe('Aloud');
  expect(discord.api.refusals.map((it) => it.code)).toEqual([4014]);
});

test('each guild is heard on its own shard', async () => {
  const discord = await bare();
  discord.gateway.shards = 2;
  discord.admin.addGuild('Second');
  const { heard } = await connect(discord);
  expect((await heard('GUILD_CREATE')).map((it) => it.shard).sort()).toEqual([0, 1]);
});

test.each([
  [true, 1, 1],
  [false, 0, 2],
])(
  'after a drop with resumable %s, %i missed events come and there are %i identifies',
  async (resumable, missed, logins) => {
    const discord = await bare();
    const { heard } = await connect(discord);
    discord.gateway.drop({ resumable });
    discord.client(discord.ann.id, discord.channel.id).post('Meanwhile');
    await discord.gateway.connected();
    expect(await heard('MESSAGE_CREATE')).toHaveLength(missed);
    expect(discord.gateway.identifies).toHaveLength(logins);
  },
);

test('an event can come twice or never, and moderators are heard', async () => {
  const discord = await bare();
  const { admin, gateway, guild, channel } = discord;
  const { heard } = await connect(discord);
  const ann = discord.client(discord.ann.id, channel.id);
  gateway.repeat('MESSAGE_CREATE');
  gateway.repeat('MESSAGE_REACTION_ADD', 0);
  const post = ann.post('Again');
  ann.react(post.id, '👍');
  admin.clearReactions(post, '👍');
  admin.clearReactions(post);
  admin.deleteMessage(post);
  admin.deleteChannel(admin.addThread(channel, 'Scene', discord.ann));
  admin.deleteChannel(channel);
  admin.outage(guild);
  admin.removeBot(guild);

  expect(await heard('MESSAGE_CREATE')).toHaveLength(2);
  expect(await heard('MESSAGE_REACTION_ADD')).toHaveLength(0);
  const once = [
    'MESSAGE_REACTION_REMOVE_EMOJI',
    'MESSAGE_REACTION_REMOVE_ALL',
    'MESSAGE_DELETE',
    'THREAD_DELETE',
    'CHANNEL_DELETE',
  ];
  for (const name of once) expect(await heard(name), name).toHaveLength(1);
  expect((await heard('GUILD_DELETE')).map((it) => it.data.unavailable)).toEqual([true, undefined]);
});
