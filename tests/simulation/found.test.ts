import { expect, test } from 'vitest';
import { openCampaign } from '../support/campaigns.ts';

test('a nudge that falls back from a closed direct message is still dropped in quiet hours', async () => {
  const table = await openCampaign('post-self', { players: ['ann'] });
  const { ann } = table.people;
  await ann.run('/me', { 'time-zone': 'Europe/London', 'quiet-hours': '02:00-08:00', 'dm-nudges': true });
  table.admin.closeDms(ann);
  table.expectRefusal(50007);
  table.inject(`POST /channels/${table.channel.id}/messages`, { kind: 'error' });

  await table.skipTo('2027-03-03T01:00Z');
  const later = await table.skipTo('2027-03-03T03:00Z');
  expect(table.discord.api.refusals).toMatchObject([{ code: 50007 }]);
  expect(later.flatMap(({ pinged }) => pinged)).not.toContain('Ann');
});
