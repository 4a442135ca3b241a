import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';

const press = (table, person, custom_id) =>
  person.forge(InteractionType.MessageComponent, { custom_id }, table.board());

function submit(person, custom_id, values) {
  const components = Object.entries(values).map(([id, value]) => ({
    type: ComponentType.Label,
    component: { custom_id: id, value },
  }));
  return person.forge(InteractionType.ModalSubmit, { custom_id, components });
}

const keptForms = (table) => table.bot.services.store.sqlite.prepare('select form from refused_forms').pluck().all();

test.each([
  ['post-self', 'ship-workshop:1'],
  ['after-the-end', 'upload-profile:1'],
])('a campaign of %s refuses the other game’s %s', async (game, customId) => {
  const table = await openCampaign(game);
  expect((await press(table, table.people.ann, customId)).text).toMatch(/That belongs to .*, and this table plays/);
});

test('half a character is never sent back, in a form, a choice or an id', async () => {
  const table = await openCampaign('post-self');
  const { gm } = table.people;
  await submit(gm, 'quick-character:1', { name: 'Ka\ud83dy' });
  const fix = await gm.forge(InteractionType.MessageComponent, { custom_id: 'compose:1:\ud83d' }, table.board());
  expect(fix.text).toContain('out of date');
  expect(table.bot.services.refusedForms.allBy(gm.id)).toMatchObject([{ typed: { name: ['Kay'] } }]);
  expect((await gm.complete('/campaign settings', 'pace', '9\ud83d hours')).text).toBe('9 hours');
});

test('refused forms are stored only for those with a seat, and only their latest twenty', async () => {
  const table = await openCampaign('post-self');
  const { ann, onlooker } = table.people;
  await submit(onlooker, 'edit-note:1:0', { text: 'Let me in.' });
  expect(keptForms(table)).toEqual([]);

  for (let id = 1000; id < 1025; id++) await submit(ann, `edit-note:1:${id}`, { text: 'No such note.' });
  expect(keptForms(table)).toHaveLength(20);
  expect(keptForms(table)).toContain('edit-note:1:1024');
});

test('a one-line field comes back from Fix as one line', async () => {
  const table = await openCampaign('post-self');
  await submit(table.people.ann, 'quick-character:1', { name: 'Kay\n'.repeat(20) });
  expect((await table.people.ann.press('Fix')).form.fields[0].value).toMatch(/^Kay Kay /);
});

test('autocomplete offers nothing that is too long for its option', async () => {
  const { gm } = (await openCampaign('post-self')).people;
  // Normalising makes two characters of each of these.
  expect((await gm.complete('/campaign settings', 'pace', '\u0958'.repeat(40))).choices).toEqual([]);
  expect((await gm.complete('/campaign settings', 'pace', '\u0958'.repeat(20))).choices).toHaveLength(1);
});
