import { RESTJSONErrorCodes, Routes } from 'discord-api-types/v10';
import type { Nudge } from '../engine/deadlines.ts';
import { ignoreRefusal } from '../engine/refusal.ts';
import { vanish } from '../engine/seating.ts';
import { everyone } from '../engine/seats.ts';
import { codeOf } from './api.ts';
import type { Errand } from './delivery/sending.ts';

/** Only a privileged intent tells of members leaving, so the bot asks after those whom it is about to nudge. */
export async function callRoll({ nudges }: { nudges: Nudge[] }, { services, seen }: Errand): Promise<undefined> {
  const { id: campaignId, guildId } = seen.campaign;
  for (const { id, userId } of everyone(seen).filter((seat) => nudges.some(({ seatId }) => seatId === seat.id))) {
    const answer = await services.api.call('get', Routes.guildMember(guildId, userId)).catch(codeOf);
    if (answer !== RESTJSONErrorCodes.UnknownMember && answer !== RESTJSONErrorCodes.UnknownUser) continue;
    await services.missed.tryToRead(campaignId);
    await services.play.move(campaignId, {}, vanish, id).catch(ignoreRefusal);
  }
}
