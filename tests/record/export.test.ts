import { expect, test } from 'vitest';
import { chronicle } from '../../src/discord/record/chronicle/chronicle.ts';
import { addHistory, exported, openStory, picture, undo } from './support.ts';

const FORMATS = ['html', 'markdown', 'json'];
const entriesOf = async (person) => JSON.parse(await exported(person, 'json')).entries;

test('every post is there, in order and under the right name, an archived thread’s too, and after the end', async () => {
  const table = await openStory('post-self');
  const { gm, ann, bo } = table.people;
  const thread = table.addThread('Below');
  await gm.in(thread).run('/scene open', { title: 'Below', description: 'It is cold.' });
  await ann.in(thread).run('/say', { text: 'One' });
  await bo.run('/say', { text: 'Two' });
  await ann.in(thread).run('/say', { text: 'Three' });
  await gm.run('/say', { text: 'Four' });
  await gm.in(thread).run('/scene close', { summary: 'They came up.' });
  table.admin.setThread(thread, { archived: true });
  await gm.run('/campaign end');
  await gm.press('End the campaign');

  const reply = await ann.run('/campaign export');
  expect(reply.private).toBe(true);
  expect(reply.files.map(({ name }) => name)).toEqual(['night-shift.html']);
  for (const format of FORMATS) {
    expect(await exported(ann, format)).toMatch(
      /It is cold.*Annika.*One.*Boris.*Two.*Annika.*Three.*Narrator.*Four.*They came up.*Calculating/s,
    );
  }
  const json = JSON.parse(await exported(ann, 'json'));
  expect(json).toMatchObject({ format: 'afterword-chronicle', version: 1, part: 1, last: true, reader: 'Ann' });
  expect(json.campaign).toEqual({
    name: 'Night Shift',
    game: 'post-self',
    gm: 'GM',
    players: ['Ann', 'Bo'],
    ended: true,
  });
  expect(json.entries.find(({ text }) => text === 'One')).toMatchObject({
    ...{ kind: 'post', speaker: 'Annika', author: 'Ann', private: false, undone: false },
    scene: { number: 1, title: 'Below' },
  });
});

test('markdown in a post is kept, and all else that people type stays text', async () => {
  const table = await openStory('post-self', { players: ['ann'] });
  const { gm, ann, bo } = table.people;
  await bo.run('/campaign join');
  await gm.press('Admit');
  await bo.run('/character quick', { name: '<b>x</b> _Q_ ```' });
  await gm.run('/scene open', { title: '"><img src=x>' });
  await bo.run('/say', {
    text: `**Bold** <script>alert(1)</script> [a](javascript:alert(1)) [b](https://example.com/"x) <@${ann.id}>`,
  });
  await ann.run('/roll', { dice: 'd6 so **forged** <i>' });

  const html = await exported(ann);
  expect(html).toContain(
    '<b>Bold</b> &#60;script&#62;alert(1)&#60;/script&#62; a <a href="https://example.com/&#34;x">b</a> @Ann',
  );
  expect(html).toContain('&#60;b&#62;x&#60;/b&#62; _Q_ ```');
  expect(html).toContain('**forged** &#60;i&#62;');
  expect(html).not.toMatch(/<script|<img src=x|javascript:|<b>x/);
  const markdown = await exported(ann, 'markdown');
  expect(markdown).toContain('**Bold** \\<script\\>');
  expect(markdown).toContain('\\<b\\>x\\</b\\> \\_Q\\_ \\`\\`\\`');
  expect(markdown).not.toMatch(/(?<!\\)<(script|img|b>|i>)|javascript:/);
  expect(await entriesOf(ann)).toContainEqual(expect.objectContaining({ speaker: '<b>x</b> _Q_ ```' }));
});

test('a post of nothing but marks does not break the chronicle or a recap', async () => {
  const table = await openStory('post-self');
  const { ann, bo } = table.people;
  await ann.run('/say', { text: `x${'*'.repeat(5990)}x` });
  expect(await exported(bo)).toContain(`x${'*'.repeat(5990)}x`);
  expect((await bo.run('/recap')).text).toContain('x*****');
});

test('housekeeping, deleted posts and private threads are left out', async () => {
  const table = await openStory('post-self');
  const { gm, ann, bo } = table.people;
  const aside = table.addThread('Aside', { privateTo: [ann] });
  await ann.in(aside).run('/say', { text: 'SAID-ASIDE' });
  await ann.in(aside).run('/roll', { dice: '3d8' });
  await gm.run('/campaign pause');
  await ann.run('/say', { text: 'THOUGHT-BETTER' });
  await ann.menu('Delete post', 'THOUGHT-BETTER');

  for (const person of [gm, ann, bo]) {
    const entries = await entriesOf(person);
    expect(JSON.stringify(entries)).not.toMatch(/SAID-ASIDE|THOUGHT-BETTER|"paused"|"board"/);
    expect(entries.filter(({ type }) => type === 'thrown').map((it) => it.private)).toEqual(
      person === bo ? [] : [true],
    );
  }
});

test.each([false, true])(
  'with Message Content %s, it says whether plain posts lack their text',
  async (messageContent) => {
    const table = await openStory('post-self', { messageContent });
    const { ann } = table.people;
    await ann.post('Typed plainly.');
    for (const format of ['html', 'markdown']) {
      const text = await exported(ann, format);
      expect(text.includes('Typed plainly')).toBe(messageContent);
      expect(text.includes('only who posted and when')).toBe(!messageContent);
    }
    expect(JSON.parse(await exported(ann, 'json')).missingText).toBe(!messageContent);
  },
);

test('an undone roll stays, struck out', async () => {
  const table = await openStory('post-self');
  const { gm, ann } = table.people;
  table.dice(17);
  await ann.run('/roll', { dice: 'd20' });
  await undo(gm);
  expect(await exported(ann)).toMatch(/Taken back.*<del>.*1d20 \(17\).*<\/del>/);
  expect(await exported(ann, 'markdown')).toMatch(/~~🎲 1d20 \(17\).*~~/);
  expect((await entriesOf(ann)).filter(({ undone }) => undone)).toMatchObject([{ type: 'thrown' }]);
});

test('a portrait is in the file once, made small, and nothing is fetched from elsewhere', async () => {
  const table = await openStory('post-self');
  const { ann } = table.people;
  const image = picture(1200);
  await ann.run('/character portrait', { image });
  await ann.run('/say', { text: 'One' });
  await ann.run('/say', { text: 'Two' });
  const html = await exported(ann);
  expect(html.match(/url\(data:image\/webp/g)).toHaveLength(1);
  expect(html.match(/class="face p\d+"/g)).toHaveLength(3);
  expect(html.length).toBeLessThan(image.bytes.length / 4);
  expect(html).not.toMatch(/(src="|url\()(?!data:)|<link|@import/);
});

test.each(FORMATS)('%s over the limit comes in parts, each whole, with every post once', async (format) => {
  const table = await openStory('post-self');
  await addHistory(table, 800);
  const { services } = table.bot;
  const limit = 100_000;
  const request = {
    campaignId: services.store.campaignIn(table.channel.id).id,
    userId: table.people.ann.id,
    format,
    limit,
  };
  const texts = [];
  for await (const { bytes, name, part } of chronicle(services, request)) {
    expect(bytes.length).toBeLessThanOrEqual(limit);
    expect(name).toContain(`-part-${part}.`);
    texts.push(bytes.toString());
  }
  expect(texts.length).toBeGreaterThan(2);
  for (const text of texts) {
    if (format === 'json') expect(JSON.parse(text).entries.length).toBeGreaterThan(0);
    else expect(text).toMatch(format === 'html' ? /^<!doctype html>.*<\/html>\n$/s : /^# Night Shift, part \d/);
  }
  const marks = Array.from(texts.join().matchAll(/(?:ann|bo|gm)\\?-(\d+)\\?\./g), ([, n]) => Number(n));
  expect(marks).toEqual(Array.from({ length: 800 }, (_, n) => n).filter((n) => n % 5 !== 4));
});

test('a file of over a megabyte arrives whole, under its name and with its card', async () => {
  const table = await openStory('post-self');
  await addHistory(table, 3000);
  const { files, text } = await table.people.ann.run('/campaign export', { format: 'json' });
  expect(text).toContain('The chronicle of');
  expect(files).toMatchObject([{ name: expect.stringMatching(/\.json$/) }]);
  expect(files[0].text.length).toBeGreaterThan(2 ** 20);
  const marks = JSON.stringify(JSON.parse(files[0].text)).matchAll(/(?:ann|bo|gm)-(\d+)\./g);
  const posts = Array.from({ length: 3000 }, (_, n) => n).filter((n) => n % 5 !== 4 && n % 200 !== 199);
  expect(Array.from(marks, ([, n]) => Number(n))).toEqual(posts);
});

test('one export runs at a time in a campaign, and a failed upload is owned up to', async () => {
  const table = await openStory('post-self');
  const { ann, bo } = table.people;
  const replies = await Promise.all([ann.run('/campaign export'), bo.run('/campaign export')]);
  expect(replies.map(({ files }) => files.length)).toEqual([1, 0]);
  expect(replies[1].text).toContain('already');

  table.inject(/PATCH .webhooks/, { kind: 'error', times: 1 });
  expect((await bo.run('/campaign export')).text).toContain('would not take the file');
  expect((await bo.run('/campaign export')).files).toHaveLength(1);
});
