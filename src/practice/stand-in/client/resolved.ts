import { attach } from '../messages.ts';
import type { Channel, Upload } from '../model.ts';
import { attachmentPayload, channelPayload, memberPayload, userPayload } from '../payloads.ts';
import { canView, permissionsIn } from '../permissions.ts';
import { possible } from '../refusals.ts';
import { BOT_ID, FILE_LIMIT, type World } from '../world.ts';

/** Gathers the users, channels and files that an interaction names, for its `resolved` field. */
export class Resolved {
  data: Record<string, Record<string, object>> | undefined;
  private readonly world: World;
  private readonly here: Channel;
  private readonly userId: string;

  constructor(world: World, here: Channel, userId: string) {
    this.world = world;
    this.here = here;
    this.userId = userId;
  }

  user(id: string): string {
    const { world, here } = this;
    possible(world.state.users.has(id), 'There is no such person.');
    this.add('users', id, userPayload(world.user(id)));
    if (here.guildId && world.guild(here.guildId).members.has(id)) {
      this.add('members', id, { ...memberPayload(id), permissions: String(permissionsIn(world, here, id)) });
    }
    return id;
  }

  channel(id: string, types?: number[]): string {
    const { world, userId } = this;
    const channel = world.state.channels.get(id);
    possible(
      channel && channel.guildId === this.here.guildId && canView(world, channel, userId),
      'There is no such channel.',
    );
    possible(types?.includes(channel.type) ?? true, 'That kind of channel is not on offer.');
    return this.add('channels', id, {
      ...channelPayload(world, channel),
      permissions: String(permissionsIn(world, channel, userId)),
      app_permissions: String(permissionsIn(world, channel, BOT_ID)),
    });
  }

  file(upload: unknown): string {
    possible(isUpload(upload), 'That takes a file.');
    possible(upload.bytes.length <= FILE_LIMIT, 'That file is too large.');
    const file = attach(this.world, this.here.id, upload);
    this.world.state.attachments.set(file.id, file);
    return this.add('attachments', file.id, { ...attachmentPayload(this.world, file), ephemeral: true });
  }

  add(kind: string, id: string, payload: object): string {
    this.data = { ...this.data, [kind]: { ...this.data?.[kind], [id]: payload } };
    return id;
  }
}

function isUpload(value: unknown): value is Upload {
  return typeof value === 'object' && value !== null && 'bytes' in value;
}
