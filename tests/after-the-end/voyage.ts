import { openCampaign } from '../support/campaigns.ts';

const NAMES = { ann: 'Vega', bo: 'Rook', cy: 'Juno', di: 'Pike' };

/**
 * A campaign with quick characters and, unless `ship` is false, the Petrel launched. With three players, Vega has
 * Command, Communications and Security; Rook has Navigation, Helm and Medical; Juno has the rest.
 */
export async function openVoyage({ players = ['ann', 'bo', 'cy'], ship = true, ...options } = {}) {
  const table = await openCampaign('after-the-end', { players, ...options });
  for (const name of players) await table.people[name].run('/character quick', { name: NAMES[name] });
  if (!ship) return table;
  await table.people.ann.run('/ship quick', { name: 'Petrel' });
  for (const name of players) await table.people[name].press('Approve');
  return table;
}

export async function respond(person, claims = [], approach = 'I hold on.') {
  const { form } = await person.press('Respond');
  return person.submit({ [form.fields[0].label]: approach, ...(claims.length > 0 && { Answers: claims }) });
}

/** The EM declares a ship conflict and Ann gives her order. Gives the card that takes the stances. */
export async function giveOrder(table, more = {}) {
  await table.people.gm.run('/conflict', { kind: 'ship', type: 'spirit', stakes: 'The voices call.', ...more });
  return (await respond(table.people.ann, [], 'Full ahead.')).message;
}
