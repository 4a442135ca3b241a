import { ComponentType, InteractionType } from 'discord-api-types/v10';
import { features } from '../../src/discord/features.ts';
import { games } from '../../src/games/index.ts';
import { Tally } from '../simulation/ledger.ts';
import { challenge } from '../simulation/turns.ts';
import { Table } from '../support/table.ts';
import { FAREWELLS, Wanderer } from '../support/wanderer.ts';
import { Reach, WAYS_IN } from '../support/wanderer-reach.ts';
import { Luck } from '../support/wanderer-values.ts';
import { Meddler } from './meddler.ts';
import { Venue } from './venue.ts';

const PHASES = ['gathering', 'playing', 'paused', 'ended'];

const NOTHING = /^$/;
/** What would take a campaign out of its phase, or someone out of their role. */
const UPHEAVALS = new RegExp(
  `${FAREWELLS.source}|^\\w+ (campaign )?(start|begin|join|pause|resume|end|delete-campaign|(safety )?x-card)$`,
);

/** Sends odd values through the whole catalog, and keeps what it finds. */
export class Trials {
  readonly luck: Luck;
  readonly reach = new Reach();
  readonly sent = new Tally();
  readonly counts = new Tally();
  readonly failures = new Set<string>();

  constructor(seed: number) {
    this.luck = new Luck(seed);
  }

  /** The parts that nothing was sent to. */
  unsent() {
    return WAYS_IN.filter((way) => !this.sent.has(way));
  }

  /** Tries every part in every role and phase of both games. */
  async sweep() {
    for (const { id: game } of games) {
      for (const phase of PHASES) {
        await this.at(game, async (venue, [gm, ann, bo, , onlooker]) => {
          await this.bringTo(phase, venue, [gm, ann, bo]);
          for (const [role, meddler] of Object.entries({ onlooker, player: ann, gm })) {
            for (const way of WAYS_IN.toSorted((a, b) => UPHEAVALS.test(a) - UPHEAVALS.test(b))) {
              // A player's upheavals are made by the other one, so that the GM still has a table.
              await this.attempt(way, venue, role === 'player' && UPHEAVALS.test(way) ? bo : meddler);
            }
          }
        });
      }
    }
  }

  /** Plays a campaign from its start to its deletion, to reach what only a game under way offers. */
  wander(game: string, steps: number) {
    return this.at(game, async (venue, meddlers) => {
      const { luck } = this;
      const { table } = venue;
      const [gm, ann] = meddlers;
      const elsewhere = [table.addThread('aside', { privateTo: venue.regulars }), table.addChannel('free'), 'dm', 'dm'];
      const gameCommands = features.filter((part) => part.kind === 'command' && part.game?.id === game);
      const missed = () =>
        this.reach.missed().flatMap((way) => (!FAREWELLS.test(way) && way.match(/^command (.*)/)?.[1]) || []);
      for (const meddler of meddlers.slice(1, luck.between(3, 4))) await meddler.run('campaign join');
      await ann.run('character quick');
      for (const name of missed()) await ann.run(name);

      for (let step = 0; step < steps; step++) {
        const meddler = luck.weighted(meddlers, (it) => (it === gm ? 3 : 1));
        meddler.habits.shuns = step > steps * 0.9 ? NOTHING : FAREWELLS;
        const deeds = [
          [50, () => meddler.wander()],
          [25, () => this.answer(meddler)],
          [12, () => meddler.run(luck.pick(gameCommands).name)],
          [8, () => challenge(gm, game)],
          [missed().length > 0 ? 8 : 0, () => meddler.run(luck.pick(missed()))],
          [5, () => venue.replay()],
          [4, () => new Meddler(venue, meddler.person.in(luck.pick(elsewhere)), meddler.habits).wander()],
          [0.6, () => table.skip(luck.between(20, 60))],
        ] as const;
        await luck.weighted(deeds, ([weight]) => weight)[1]();
      }
      await new Meddler(venue, gm.person.in(table.addChannel('new')), gm.habits).run('campaign move');
    });
  }

  /** Any button under My turn, not only the obvious one. */
  private async answer(meddler: Meddler) {
    const controls = (await meddler.owed()).flatMap((card) => card.controls);
    if (controls.length > 0) await meddler.settle({ controls: [this.luck.pick(controls)] });
  }

  private async at(game: string, work: (venue: Venue, meddlers: Meddler[]) => Promise<void>) {
    const { luck, reach } = this;
    const table = await new Table({
      seed: luck.between(1, 1e6),
      durable: false,
      messageContent: luck.chance(0.5),
    }).open();
    const venue = new Venue(table, this);
    try {
      await venue.openNextDoor(game);
      const meddlers = venue.regulars.map((person) => new Meddler(venue, person, { luck, reach, values: venue.odd }));
      while (!venue.store.campaign(2)) await meddlers[0].run('campaign start', { game });
      await work(venue, meddlers);
    } finally {
      venue.finish();
      await table.close().catch(() => {});
    }
  }

  private async bringTo(phase: string, { table }: Venue, meddlers: Meddler[]) {
    const all = meddlers.map(({ person }) => new Wanderer(table, person, { luck: this.luck }));
    const [gm, ...players] = all;
    for (const player of players) await player.run('campaign join');
    if (phase === 'gathering') return;
    await gm.run('campaign begin');
    for (const player of players) await player.run('character quick');
    for (let round = 0; round < 4; round++) for (const each of all) await each.takeTurn();
    if (phase === 'paused') await gm.run('campaign pause');
    if (phase === 'ended') await gm.person.run('/campaign end').then(() => gm.person.press('End the campaign'));
  }

  /** Commands and menus go as the app sends them. Controls are forged, since few are on offer in any one phase. */
  private async attempt(way: string, venue: Venue, meddler: Meddler) {
    const { luck } = this;
    const { odd, words } = venue;
    const [kind, ...rest] = way.split(' ');
    const name = rest.join(' ');
    if (kind === 'command') return meddler.run(name);
    if (kind === 'menu')
      return meddler.menu(
        name,
        venue.table.messages().map(({ id }) => venue.table.discord.world.message(id)),
      );
    if (kind === 'autocomplete') {
      const [command, option] = [rest.slice(0, -1).join(' '), rest.at(-1)];
      return meddler.act(way, () => meddler.client().complete(command, { [option]: odd.oddText(100) }, option));
    }
    const args = Array.from({ length: luck.between(1, 3) }, () => odd.argument(words));
    const custom_id = [name, 2, ...args].join(':');
    const from = { userId: meddler.person.id, channelId: meddler.person.channel.id };
    if (kind === 'handler') {
      const data = { custom_id, component_type: ComponentType.StringSelect, values: [odd.argument(words)] };
      return venue.send(way, { ...from, type: InteractionType.MessageComponent, data });
    }
    const { fields } = features.find((part) => part.kind === 'form' && part.name === name);
    const components = Object.entries(fields).map(([id, { look }]) => ({
      type: ComponentType.Label,
      component: { custom_id: id, value: look.max ? odd.oddText(look.max) : odd.argument(words) },
    }));
    await venue.send(`opener ${name}`, { ...from, type: InteractionType.MessageComponent, data: { custom_id } });
    await venue.send(way, { ...from, type: InteractionType.ModalSubmit, data: { custom_id, components } });
  }
}
