// Whatever way out a person tries, they get exactly the markers that are theirs.
import { expect, test } from 'vitest';
import { GAMES, markersIn, sharedSecrets } from './markers.ts';
import { downloaded, exported, openStory, wholeRecap } from './support.ts';

/** All that the record shows a person. The download comes apart, since it also holds what they wrote. */
async function waysOut(person) {
  const shown = [await wholeRecap(person), (await person.run('/inbox')).text, (await person.run('/undo')).text];
  const exports = [];
  for (const format of ['html', 'markdown', 'json'])
    exports.push(markersIn((await exported(person, format)).replace(/base64,[^")]+/g, '')));
  for (const each of exports) expect(each).toEqual(exports[0]);
  const download = markersIn((await downloaded(person)).map(({ text }) => text).join());
  return { record: markersIn([...shown, ...exports[0]].join(' ')), download };
}

async function undoAll(person) {
  while ((await person.run('/undo')).buttons.includes('Undo it')) await person.press('Undo it');
}

const sorted = (...lists) => lists.flat().sort();
const everSaw = (person) => markersIn(person.everSaw().replace(/base64,[^")]+/g, ''));
const WITH_GM = ['ZZWHISPER', 'ZZROLL', 'ZZTHREADROLL'];

test.each(Object.keys(GAMES))('in %s, each person gets their own secrets and no others', async (game) => {
  const table = await openStory(game);
  const { gm, ann, bo, onlooker } = table.people;
  const own = GAMES[game];
  await own.plant(table);
  await sharedSecrets(table);

  expect(await waysOut(onlooker)).toEqual({ record: ['ZZPUBLIC'], download: [] });
  expect(await waysOut(bo)).toEqual({ record: ['ZZPUBLIC', 'ZZTOBO'], download: ['ZZPUBLIC'] });
  expect(await waysOut(gm)).toEqual({
    record: sorted('ZZPUBLIC', 'ZZTOBO', WITH_GM, own.gm),
    download: sorted('ZZTOBO', 'ZZGMNOTE', 'ZZUNMET', 'ZZLOOKS', 'ZZPLOT', own.gmWrote),
  });
  expect(await waysOut(ann)).toEqual({
    record: sorted(
      'ZZPUBLIC',
      WITH_GM,
      own.ann.filter((it) => it !== 'ZZWHY'),
    ),
    download: sorted('ZZNOTE', 'ZZASIDE', WITH_GM, own.ann),
  });

  const before = table.messages().length;
  await gm.run('/undo');
  expect((await gm.press('Undo it')).private).toBe(true);
  expect(ann.dms().at(-1).text).toMatch(/GM took back a roll by Ann/);
  expect(table.messages().length).toBe(before);
  await undoAll(gm);
  await waysOut(bo);
  await waysOut(onlooker);
  expect(everSaw(bo)).toEqual(['ZZPUBLIC', 'ZZTOBO']);
  expect(everSaw(onlooker)).toEqual(['ZZPUBLIC']);
  expect(markersIn(table.log())).toEqual([]);
});

test.each(Object.keys(GAMES))('in %s, a forced hand-over passes on none, and a willing one the GM’s', async (game) => {
  const table = await openStory(game);
  const { gm, ann, cy, di } = table.people;
  await GAMES[game].plant(table);
  await sharedSecrets(table);
  await gm.run('/campaign hand-over', { to: di });
  expect((await waysOut(di)).record).toEqual(sorted('ZZPUBLIC', 'ZZTOBO', WITH_GM, GAMES[game].gm));
  expect((await waysOut(gm)).record).toEqual(['ZZPUBLIC']);

  table.admin.addMember(table.guild, cy, ['ManageChannels']);
  await cy.run('/campaign hand-over', { to: cy });
  expect((await cy.run('/undo')).text).not.toContain('roll');
  await undoAll(cy);
  expect(await waysOut(cy)).toEqual({ record: ['ZZPUBLIC'], download: [] });
  expect(everSaw(cy)).toEqual(['ZZPUBLIC']);

  await ann.run('/whisper', { text: 'ZZSINCE' });
  expect((await waysOut(cy)).record).toEqual(['ZZPUBLIC', 'ZZSINCE']);
});
