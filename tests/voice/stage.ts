import { waits } from '../../src/engine/waits.ts';
import { openCampaign } from '../support/campaigns.ts';

export const WEBHOOK_POST = /^POST \/webhooks\/\d+\/[0-9a-f]{68}$/;
export const WEBHOOK_EDIT = /^PATCH \/webhooks\/\d+\/[0-9a-f]{68}\//;
export const WEBHOOK_DELETE = /^DELETE \/webhooks\/\d+\/[0-9a-f]{68}\//;

export const picture = {
  name: 'face.png',
  contentType: 'image/png',
  bytes: Buffer.from(
    'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
    'base64',
  ),
};

/** A begun campaign in which Ann plays Doru and Bo plays JC. */
export async function openStage({ game = 'post-self', names = { ann: 'Doru', bo: 'JC' }, ...options } = {}) {
  const table = await openCampaign(game, options);
  for (const [who, name] of Object.entries(names)) await table.people[who].run('/character quick', { name });
  return { table, ...table.people };
}

export const saying = (table, text, channel?) => table.messages(channel).filter((it) => it.text.includes(text));

export const rowsOf = (table, name) => table.bot.services.store.sqlite.prepare(`select * from ${name}`).all();

export const postTexts = (table) =>
  rowsOf(table, 'posts p left join prose on prose.id = p.text_id').map(({ text }) => text);

/** Everything in the database, as text. */
export function dump(table) {
  return JSON.stringify(rowsOf(table, "sqlite_schema where type = 'table'").map(({ name }) => rowsOf(table, name)));
}

/** Who holds the spotlight. */
export function spotlight(table) {
  const { play, store } = table.bot.services;
  const seen = play.see(store.campaign(1));
  return seen.all(waits).flatMap(({ step, seatId }) => (['turn', 'narrate'].includes(step) ? seen.name(seatId) : []));
}

export const paragraphs = (count) =>
  Array.from({ length: count }, (_, at) => `Part ${at}. ${'The hull groans on. '.repeat(24).trim()}`).join('\n\n');
