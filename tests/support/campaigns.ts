import { openTable } from './table.ts';

/** A table whose GM has started a campaign, with these players joined and, unless told otherwise, play begun. */
export async function openCampaign(game, { players = ['ann', 'bo'], begun = true, ...options } = {}) {
  const table = await openTable(options);
  await table.people.gm.run('/campaign start', { game, name: 'Night Shift' });
  for (const name of players) await table.people[name].press('Join');
  if (begun) await table.people.gm.run('/campaign begin');
  return table;
}
