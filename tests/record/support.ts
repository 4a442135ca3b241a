import { existsSync, readFileSync } from 'node:fs';
import { createCanvas } from '@napi-rs/canvas';
import { parseNotation } from '../../src/engine/notation.ts';
import { rollPlain } from '../../src/engine/plain-dice.ts';
import { postPlainly, say, voicesOf } from '../../src/engine/posts.ts';
import { openScene } from '../../src/engine/scenes.ts';
import { openCampaign } from '../support/campaigns.ts';

/** A campaign in play, in which each player has a character called after them: Annika, Boris, Cyrus. */
export async function openStory(game, options = {}) {
  const { players = ['ann', 'bo'] } = options as { players?: string[] };
  const table = await openCampaign(game, { ...options, players });
  const names = { ann: 'Annika', bo: 'Boris', cy: 'Cyrus' };
  for (const who of players) await table.people[who].run('/character quick', { name: names[who] });
  return table;
}

export async function undo(person) {
  await person.run('/undo');
  return person.press('Undo it');
}

export async function exported(person, format?) {
  return (await person.run('/campaign export', { format })).files.map(({ text }) => text).join('\n');
}

export async function downloaded(person) {
  await person.run('/me');
  return (await person.press('Download my data')).files;
}

export async function erase(person) {
  await person.run('/me');
  await person.press('Erase my data');
  return person.press('Erase it all');
}

/** Every page of someone's recap, from the latest back to the start. */
export async function wholeRecap(person) {
  let page = await person.run('/recap');
  if (page.buttons.includes('Latest')) page = await person.press('Latest');
  const pages = [page.text];
  while (page.buttons.includes('Earlier')) {
    page = await person.press('Earlier');
    pages.unshift(page.text);
  }
  return pages.join('\n');
}

/** Which of these are anywhere in the bytes of the database and its log, while the bot is running. */
export function onDisk(table, needles) {
  const files = [table.databasePath, `${table.databasePath}-wal`].filter(existsSync);
  const bytes = Buffer.concat(files.map((file) => readFileSync(file)));
  return needles.filter((needle) => bytes.includes(needle));
}

/** A PNG of many circles, which compresses badly. */
export function picture(side, hue = 200) {
  const canvas = createCanvas(side, side);
  const context = canvas.getContext('2d');
  for (let ring = 400; ring > 0; ring--) {
    context.fillStyle = `hsl(${(hue + ring / 4) % 360} 60% ${35 + ((ring * 7) % 30)}%)`;
    context.beginPath();
    context.arc(side / 2, side / 2.4, (side * ring) / 400, 0, 7);
    context.fill();
  }
  return { name: 'picture.png', contentType: 'image/png', bytes: canvas.toBuffer('image/png') };
}

const SENTENCE = 'She listens at the *dark* hatch, and says: “We are **not** alone.” Nobody answers, at first. ';

/** Adds moves without going through Discord: posts marked `<name>-<number>.`, rolls, and now and then a scene. */
export async function addHistory(table, count, { from = 0, who = ['ann', 'bo', 'gm'] } = {}) {
  const { play, store } = table.bot.services;
  const campaign = store.campaignIn(table.channel.id);
  const place = { channelId: campaign.channelId, aside: false };
  const as = (name, move, input) =>
    play.apply(
      campaign.id,
      { person: { userId: table.people[name].id, name: table.people[name].name }, place },
      move,
      input,
    );
  const speakerOf = (name) => voicesOf(play.see(campaign, table.people[name].id))[0].speakerId;

  for (let first = from; first < from + count; first += 1000) {
    await store.commits.now(() => {
      for (let n = first; n < Math.min(first + 1000, from + count); n++) {
        const name = who[n % who.length];
        const text = `${name}-${n}. ${SENTENCE.repeat(1 + (n % 7))}`;
        if (n % 200 === 199) as('gm', openScene, { title: `Day ${n}` });
        else if (n % 5 === 4) as(name, rollPlain, { notation: parseNotation('2d6+1 hold the door'), secret: false });
        else if (n % 2) as(name, postPlainly, text);
        else as(name, say, { speakerId: speakerOf(name), text });
      }
      store.sqlite.exec('delete from outbox');
    });
  }
}
