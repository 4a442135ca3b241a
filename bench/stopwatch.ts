import { MessageFlags } from 'discord-api-types/v10';

/** These go through all of a campaign's past, in turns with other tables. */
export const WHOLE_RECORD = /campaign export|download-my-data|erase-for-good|delete-campaign/;

/**
 * Times acts, from the event leaving the stand-in to the arrival of the call that shows something: a
 * message that is no placeholder, a form, or choices. An act that shows nothing is timed until the bot is idle.
 */
export function stopwatch(table, note) {
  const { api, world } = table.discord;
  let lap: { since?: number; first?: number; latest?: number; shown?: number; file?: number } = {};
  const answer = api.answer.bind(api);
  api.answer = (...call) => {
    lap.latest = performance.now();
    lap.first ??= lap.latest;
    return answer(...call);
  };
  world.prependListener('dispatch', () => {
    lap.since ??= performance.now();
  });
  world.on('message', ({ flags, attachments }) => {
    if (attachments.length > 0) lap.file ??= lap.latest;
    if (!(flags & MessageFlags.Loading)) lap.shown ??= lap.latest;
  });

  return async (way, act) => {
    lap = {};
    const outcome = await act();
    const { interaction, answers = [], refused } = outcome;
    const gotFile = answers.some((it) => it.attachments.length > 0);
    const ms = ((gotFile && lap.file) || lap.shown || lap.first || performance.now()) - lap.since;
    const uploads = way.startsWith('command') && Object.keys(interaction?.data.resolved?.attachments ?? {}).length > 0;
    // A campaign's first prompts are deferred, while its End words are looked up in the dictionary on disk.
    const looksUp = way.endsWith(' prompts') && lap.shown !== lap.first;
    const slow = !refused && (uploads || looksUp || WHOLE_RECORD.test(way) || gotFile);
    note({ way: refused ? `${way}, refused` : way, ms, slow });
    return outcome;
  };
}
