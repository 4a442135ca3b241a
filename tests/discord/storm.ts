import type { Table } from '../support/table.ts';
import type { Luck } from '../support/wanderer-values.ts';

const CALL_FAULTS = [
  { kind: 'rate-limit', seconds: 0.01 },
  { kind: 'error', status: 502 },
  { kind: 'error', after: true },
  { kind: 'reset' },
  { kind: 'reset', after: true },
  { kind: 'firewall' },
  { kind: 'delay', until: 20 },
  { kind: 'delay', until: 20, after: true },
] as const;
const RESPONSE_FAULTS = [
  { kind: 'unknown-interaction' },
  ...CALL_FAULTS.filter((it) => 'after' in it || it.kind === 'rate-limit' || it.kind === 'delay'),
] as const;
const LOSSES = ['SendMessages', 'SendMessagesInThreads', 'ManageWebhooks', 'AddReactions', 'ViewChannel'] as const;
const REPEATS = ['INTERACTION_CREATE', 'MESSAGE_CREATE', 'MESSAGE_REACTION_ADD', 'MESSAGE_DELETE'] as const;

/** Discord and a server's moderators at their worst, in some channels only. */
export class Storm {
  readonly struck: Record<string, number> = {};
  private readonly table: Table;
  private readonly luck: Luck;
  private readonly channels;
  private readonly threads = new Map();

  constructor(table: Table, luck: Luck, channels) {
    this.table = table;
    this.luck = luck;
    this.channels = channels;
  }

  /** A thread of the channel, which the storm may delete. */
  threadOf(parent) {
    if (!this.threads.has(parent)) this.threads.set(parent, this.table.addThread('Side', { parent }));
    return this.threads.get(parent);
  }

  async strike() {
    const blows = this.blows(this.luck.pick(this.channels));
    const name = this.luck.weighted(Object.keys(blows), (it) => blows[it][0]);
    this.struck[name] = (this.struck[name] ?? 0) + 1;
    await blows[name][1]();
    await this.table.settle();
  }

  pass() {
    this.table.discord.api.faults.clear();
    for (const channel of this.channels) this.table.admin.overwrite(channel, this.table.botUser, {});
  }

  private blows(channel) {
    const { table, luck } = this;
    const { admin, botUser, discord } = table;
    const thread = this.threadOf(channel);
    const ids = [channel.id, thread.id, ...channel.webhookIds].join('|');
    const failing = (method) => () =>
      table.inject(new RegExp(`^${method} /\\w+/(${ids})`), { ...luck.pick(CALL_FAULTS), times: luck.between(1, 3) });
    const deleteThread = () => {
      admin.deleteChannel(thread);
      this.threads.delete(channel);
    };
    const deleteMessage = () => {
      const message = luck.pick([table.board(channel), ...table.messages(channel).slice(-3)]);
      if (message) admin.deleteMessage(message);
    };
    return {
      'failed posts': [10, failing('POST')],
      'failed calls': [6, failing('\\w+')],
      'failed response': [8, () => table.inject(/^POST .interactions/, luck.pick(RESPONSE_FAULTS))],
      'repeated event': [5, () => discord.gateway.repeat(luck.pick(REPEATS))],
      'lost permission': [2, () => admin.overwrite(channel, botUser, { deny: [luck.pick(LOSSES)] })],
      'regained permission': [4, () => admin.overwrite(channel, botUser, {})],
      'deleted message': [2, deleteMessage],
      'deleted webhook': [2, () => admin.deleteWebhooks(channel)],
      'deleted thread': [2, deleteThread],
    };
  }
}
