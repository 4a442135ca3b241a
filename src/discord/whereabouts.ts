import { type APIInteraction, ChannelType } from 'discord-api-types/v10';
import type { Campaign } from '../engine/campaign.ts';
import type { Place } from '../engine/table.ts';
import type { Store } from '../store/store.ts';

/** A channel or thread of a server. */
export interface Whereabouts {
  guildId: string;
  channelId: string;
  /** Set for a thread or forum post. */
  parentId: string | null;
  privateThread: boolean;
}

const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];

export function whereaboutsOf(
  guildId: string,
  channel: { id: string; type: ChannelType; parent_id?: string | null },
): Whereabouts {
  const parentId = (THREADS.includes(channel.type) && channel.parent_id) || null;
  return { guildId, channelId: channel.id, parentId, privateThread: channel.type === ChannelType.PrivateThread };
}

/** Nothing, in a direct message. */
export function whereaboutsOfInteraction({ guild_id, channel }: APIInteraction): Whereabouts | undefined {
  return guild_id && channel ? whereaboutsOf(guild_id, channel) : undefined;
}

/** A thread with no campaign of its own plays its parent's. */
export function campaignAt(store: Store, { channelId, parentId }: Whereabouts): Campaign | undefined {
  return store.campaignIn(channelId, parentId);
}

export function isPlayedAt(campaign: Campaign, where: Whereabouts | undefined): boolean {
  return campaign.channelId === where?.channelId || campaign.channelId === where?.parentId;
}

export function placeIn(campaign: Campaign, { channelId, privateThread }: Whereabouts): Place {
  return { channelId, aside: privateThread && channelId !== campaign.channelId };
}
