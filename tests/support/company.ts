// A GM and players who wander through one campaign, from its start to its deletion.
import { RESTJSONErrorCodes } from 'discord-api-types/v10';
import { features } from '../../src/discord/features.ts';
import type { Table } from './table.ts';
import { FAREWELLS, Wanderer } from './wanderer.ts';
import { controlsIn } from './wanderer-sight.ts';
import { plausibleValues } from './wanderer-values.ts';

export const GAMES = ['after-the-end', 'post-self'];

/** The GM's commands that keep a game going, and that options chosen by chance seldom get right. */
const STAPLES = {
  'after-the-end': [
    ['conflict', { kind: 'ship', type: 'body' }],
    ['conflict', { kind: 'ship' }],
    ['conflict', { kind: 'station', station: 'Helm' }],
    ['conflict', { kind: 'individual', who: 'Everyone' }],
  ],
  'post-self': [
    ['ask-roll', { who: 'Everyone' }],
    ['track xp', {}, ['who']],
    ['track sanity', { change: -20 }, ['who']],
    ['ask-roll'],
  ],
};

export class Company {
  readonly table: Table;
  readonly game: string;
  readonly gm: Wanderer;
  readonly players: Wanderer[];

  /** The first of `people` is the GM. They keep off the other game's commands, and any way that `habits.shuns`. */
  constructor(table: Table, game: string, people, habits) {
    const foreign = features.filter((part) => part.game && part.game.id !== game).map((it) => `${it.kind} ${it.name}`);
    const test = (way) => FAREWELLS.test(way) || foreign.includes(way) || habits.shuns?.test(way) === true;
    const integer = (least, most) => habits.luck.between(Math.max(least, -2), Math.min(most, Math.max(least, 0) + 5));
    const shared = { ...habits, shuns: { test }, values: { ...plausibleValues(habits.luck), integer } };
    const channel = table.addChannel(game);
    this.table = table;
    this.game = game;
    [this.gm, ...this.players] = people.map((it) => new Wanderer(table, it.in(channel), shared));
  }

  async gather() {
    await this.gm.run('campaign start', { game: this.game });
    for (const player of this.players) await this.press(player, /^join/);
    // What is meant for them alone then waits behind a Read button.
    this.table.admin.closeDms(this.players[0].person);
    this.table.expectRefusal(RESTJSONErrorCodes.CannotSendMessagesToThisUser);
    if (this.game === 'after-the-end' && this.gm.habits.luck.chance(0.5)) await this.quickShip(this.players[1]);
    return this;
  }

  /** Someone does what they owe, or anything at all. Now and then a day goes by. */
  async step() {
    const { luck } = this.gm.habits;
    const who = luck.chance(0.4) ? this.gm : luck.pick(this.players);
    if (luck.chance(0.01)) await this.table.skip(30);
    if (luck.chance(0.04)) await this.gm.run(...luck.pick(STAPLES[this.game]));
    if (luck.chance(0.04)) await this.chatter(who);
    if (luck.chance(0.03)) await this.readMail(who);
    if (luck.chance(0.45) && (await who.takeTurn())) return;
    // Many buttons go stale with someone else's move.
    do await who.wander();
    while (luck.chance(0.4));
  }

  /** The GM takes a move back, which chance alone seldom gets as far as. */
  async undo() {
    await this.gm.run('undo', {});
    await this.press(this.gm, /^undo:/);
  }

  /** Each way of leaving, and then the end. It takes three players. */
  async disband() {
    const [heir, leaver, removed] = this.players;
    await this.gm.run('npc add', { name: 'Stowaway' });
    await this.gm.run('npc retire', { who: 'Stowaway' });
    await this.press(this.gm, /^discard-npc/);
    await leaver.run('character retire', {});
    await this.press(leaver, /^retire/);
    await leaver.run('campaign leave', {});
    await this.press(heir, /^take-command/);
    await leaver.run('me', {});
    await this.press(leaver, /^download-my-data/);
    await leaver.run('me', {});
    await this.press(leaver, /^erase-my-data/);
    await this.press(leaver, /^erase-for-good/);
    await this.gm.act('autocomplete campaign remove who', () =>
      this.gm.client().complete('campaign remove', { who: '' }, 'who'),
    );
    await this.gm.run('campaign remove', { who: removed.person.name });
    await removed.run('campaign join', {});
    await this.gm.takeTurn();
    await this.gm.run('campaign hand-over', { to: heir.person.id });
    const moved = new Wanderer(this.table, heir.person.in(this.table.addChannel('elsewhere')), heir.habits);
    await moved.run('campaign move');
    await moved.run('campaign end', {});
    await this.press(moved, /^end:/);
    await moved.run('campaign delete', {});
    await this.press(moved, /^delete-campaign/);
  }

  private async quickShip(who: Wanderer) {
    await who.run('character quick');
    if (who.habits.luck.chance(0.5)) await who.run('ship quick');
    else {
      await this.gm.run('campaign begin');
      for (const player of this.players) await player.run('character quick');
      await who.run('status');
      await this.press(who, /^quick-ship/);
    }
  }

  private async readMail({ person, habits }: Wanderer) {
    const reader = new Wanderer(this.table, person.in('dm'), habits);
    const offered = controlsIn(reader.screen().slice(0, 3));
    if (offered.length > 0) await reader.use(habits.luck.pick(offered));
  }

  private chatter(who: Wanderer) {
    const voted = who.screen().find((it) => it.reactions.size > 0);
    return voted ? who.react(voted) : who.post();
  }

  private async press(who: Wanderer, customId: RegExp) {
    const found = controlsIn(who.screen()).find(({ control }) => customId.test(control.custom_id));
    if (found) await who.use(found);
  }
}
