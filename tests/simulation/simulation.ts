import { RESTJSONErrorCodes as Code } from 'discord-api-types/v10';
import { Table } from '../support/table.ts';
import { Luck } from '../support/wanderer-values.ts';
import { DAY } from './folk.ts';
import { Group } from './group.ts';
import { kindOfAction, kindOfCall, Ledger } from './ledger.ts';
import { hear } from './nudges.ts';

/** The stand-in keeps every message, so a long run is split among several bots. */
const CAMPAIGNS_A_BOT = 25;

/** The bot can learn these things in no other way. */
const NEWS = {
  [Code.UnknownMember]: 'told that a member has left',
  [Code.CannotSendMessagesToThisUser]: 'told that direct messages are closed',
  50278: 'told that direct messages are closed',
  [Code.InvalidActionOnArchivedThread]: 'told that a thread is archived',
};

export async function simulate({ campaigns, days, seed }) {
  const ledger = new Ledger();
  for (let first = 0; first < campaigns; first += CAMPAIGNS_A_BOT) {
    const seeds = Array.from(
      { length: Math.min(CAMPAIGNS_A_BOT, campaigns - first) },
      (_, at) => seed * 1000 + first + at,
    );
    // The table opens on 1 March, so the clocks change in most of the zones.
    const table = await new Table({ seed: seeds[0], secondsPerAct: 0, durable: false }).open();
    table.expectRefusal(...Object.keys(NEWS).map(Number));
    try {
      await new Season(table, ledger, seeds).play(days);
    } finally {
      for (const { code } of table.discord.api.refusals) if (NEWS[code]) ledger.counts.add(NEWS[code]);
      for (const problem of table.problems()) ledger.fail('fault', problem);
      await table.close().catch(() => {});
    }
  }
  return ledger;
}

/** Some groups on one bot, whose host has good days and bad. */
class Season {
  private readonly table: Table;
  private readonly ledger: Ledger;
  private readonly luck: Luck;
  private readonly groups: Group[];
  private readonly start: number;

  constructor(table: Table, ledger: Ledger, seeds: number[]) {
    Object.assign(this, { table, ledger, luck: new Luck(-seeds[0] - 2), start: table.now() });
    this.groups = seeds.map((seed) => new Group(table, ledger, seed, (_, act, who) => this.watch(act, who)));
  }

  async play(days: number) {
    const { table, luck, groups } = this;
    await table.settle();
    for (const group of groups) await group.open();
    let downUntil = 0;
    for (let day = 1; day <= days; day++) {
      while (table.now() < this.start + day * DAY) {
        if (table.bot && luck.chance(0.1)) await this.upsetDiscord();
        await table.skip(luck.between(30, 150) / 60);
        if (!table.bot && table.now() >= downUntil) await this.startBot();
        await this.catchUp();
        for (const group of groups) await group.live();
        if (table.bot && luck.chance(0.008)) downUntil = await this.stopBot();
      }
      if (table.bot) for (const group of groups) await group.inspect();
    }
    if (!table.bot) await this.startBot();
    await this.catchUp();
    for (const group of groups) await group.reunite();
  }

  /** For an hour messages fail, before or after they are posted, and then the bot may be restarted. */
  private async upsetDiscord() {
    const { table, luck } = this;
    table.inject(/^POST .channels.\d+.messages$/, { kind: 'error', after: luck.chance(0.5), times: 99 });
    await table.skip(1);
    table.discord.api.faults.clear();
    const failed = table.discord.api.calls.filter((call) => call.fault).length;
    this.ledger.counts.add('errors from Discord', failed);
    await this.catchUp();
    if (failed === 0 || luck.chance(0.8)) return;
    await table.restart();
    this.ledger.counts.add('restarts');
  }

  private async stopBot() {
    const hours = this.luck.pick([0, 6, 30, 72]);
    await this.table.stop();
    this.ledger.counts.add('restarts');
    this.ledger.counts.add('hours of outage', hours);
    return this.table.now() + (hours * DAY) / 24;
  }

  private async startBot() {
    await this.table.start();
    await this.table.skip(0);
  }

  private get firstMonth() {
    return this.table.now() < this.start + 30 * DAY;
  }

  private async watch(act, { person }) {
    const outcome = await act();
    const kind = kindOfAction(outcome);
    if (kind) this.ledger.counts.add('actions');
    if (kind && this.firstMonth) this.ledger.actions.add(kind);
    const member = this.groupOf(person.id)?.members.find(({ id }) => id === person.id);
    if (member && kind !== 'looks') member.unanswered = 0;
    await this.catchUp();
    return outcome;
  }

  private groupOf(userId: string) {
    return this.groups.find(({ members }) => members.some(({ id }) => id === userId));
  }

  /** Reads all that has reached Discord since the last look. */
  private async catchUp() {
    const { api, world } = this.table.discord;
    for (const { route } of api.calls.splice(0)) {
      const kind = kindOfCall(route);
      if (kind && this.firstMonth) this.ledger.calls.add(kind);
    }
    for (const { message } of this.table.versions.splice(0).filter(({ isNew }) => isNew)) {
      const { id, parentId, recipientId } = world.channel(message.channelId);
      const group = recipientId
        ? this.groupOf(recipientId)
        : this.groups.find(({ channel }) => [id, parentId].includes(channel.id));
      await hear(group, message, recipientId);
    }
  }
}
