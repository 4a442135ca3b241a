import { onTestFinished } from 'vitest';
import { startStandIn } from '../../src/practice/stand-in/index.ts';
import { BOT_ID } from '../../src/practice/stand-in/world.ts';

export const V2 = 32768;
export const text = (content) => ({ type: 10, content });
export const button = (custom_id, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id, ...more });
export const row = (...components) => ({ type: 1, components });
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(String(index)));
export const options = (count) => many(count, (value) => ({ label: value, value }));
export const label = (component, more = {}) => ({ type: 18, label: 'Field', component, ...more });
export const input = (custom_id, more = {}) => ({ type: 4, style: 1, custom_id, ...more });
export const modal = (...components) => ({ custom_id: 'form', title: 'Form', components });
export const command = (more = {}) => ({ name: 'go', description: 'Go', ...more });
export const option = (name, more = {}) => ({ type: 3, name, description: 'An option', ...more });

export function withFiles(body, ...sizes) {
  const form = new FormData();
  form.set('payload_json', JSON.stringify(body));
  for (const [n, size] of sizes.entries()) form.set(`files[${n}]`, new Blob([Buffer.alloc(size, 'a')]), `${n}.txt`);
  return form;
}

/** The stand-in with no bot on it: the test makes the bot's calls by hand. */
export async function bare() {
  const time = { now: Date.parse('2027-03-01T12:00:00Z') };
  const discord = await startStandIn(() => time.now);
  onTestFinished(() => discord.close());
  const { admin, world } = discord;
  discord.api.callsPerSecond = Number.POSITIVE_INFINITY;
  const guild = admin.addGuild('Guild');
  const channel = admin.addChannel(guild, 'game');
  const [ann, bo] = ['Ann', 'Bo'].map((name) => admin.addUser(name, guild));

  async function call(route, body?, token = world.token) {
    const [method, path] = route.split(' ');
    const response = await fetch(`${discord.apiUrl}/v10${path}`, {
      method,
      headers: { authorization: `Bot ${token}` },
      body: body instanceof FormData || typeof body === 'string' ? body : JSON.stringify(body),
    });
    const json = response.status === 204 ? undefined : await response.json();
    return { status: response.status, code: json?.code, json };
  }

  return {
    ...discord,
    time,
    guild,
    channel,
    ann,
    bo,
    call,
    bot: { id: BOT_ID },
    send: (body, to = channel) => call(`POST /channels/${to.id}/messages`, body),
    register: (...commands) => call(`PUT /applications/${BOT_ID}/commands`, commands),
    interact: (type = 2, messageId?) =>
      discord.interactions.send({ type, data: {}, userId: ann.id, channelId: channel.id, messageId }),
    respond: ({ id, token }, type, data?) =>
      call(`POST /interactions/${id}/${token}/callback?with_response=true`, { type, data }),
  };
}
