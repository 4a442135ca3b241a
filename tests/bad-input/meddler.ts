import { InteractionType } from 'discord-api-types/v10';
import { Client } from '../../src/practice/stand-in/client/client.ts';
import type { Act } from '../../src/practice/stand-in/interactions.ts';
import { Wanderer } from '../support/wanderer.ts';
import type { Venue } from './venue.ts';

/** A wanderer whose every interaction may first be sent wrongly: garbled, or by someone else, or from elsewhere. */
export class Meddler extends Wanderer {
  private readonly venue: Venue;

  constructor(venue: Venue, person, habits) {
    super(venue.table, person, habits);
    this.venue = venue;
  }

  /** Gives back each interaction instead of sending it. */
  override client(at = { channelId: this.person.channel.id }) {
    return new Client(this.table.discord.world, { send: (act) => act }, this.person.id, at.channelId);
  }

  override async act(way: string, deed) {
    const { venue, table } = this;
    if (way === 'post' || way === 'reaction') return super.act(way, deed);
    const act: Act = deed();
    const { luck, reach } = this.habits;
    // The rarer a part, the more is tried on it.
    const zeal = 0.04 + 2 / (2 + (reach.tried.get(way) ?? 0));
    if (act.data.custom_id && luck.chance(zeal)) await venue.misdirect(way, act);
    if (luck.chance(zeal / 2)) await venue.send(way, this.garbled(act));
    if (act.type !== InteractionType.ApplicationCommandAutocomplete) venue.remember(way, act);
    const outcome = await super.act(way, () => table.discord.interactions.send(act));
    venue.review(way, outcome.interaction);
    return outcome;
  }

  protected override members() {
    return [this.table.botUser.id, ...this.venue.regulars.map(({ id }) => id)];
  }

  private garbled(act: Act): Act {
    const { luck } = this.habits;
    const { odd, words } = this.venue;
    const garble = (key: string, value) => {
      if (key === 'resolved' || !luck.chance(0.6)) return value;
      if (key === 'value') return odd.beyond(value);
      if (key === 'values')
        return Array.from({ length: luck.pick([0, 1, 2, 30]) }, (_, at) => value[at + 1] ?? odd.argument(words));
      return value;
    };
    const { resolved, ...rest } = act.data;
    const data = { ...JSON.parse(JSON.stringify(rest), garble), resolved };
    if (data.custom_id) {
      const forge = (part: string, at: number) =>
        at > 0 && luck.chance(at === 1 ? 0.1 : 0.5) ? odd.argument(words) : part;
      data.custom_id = data.custom_id.split(':').map(forge).join(':').slice(0, 100);
    }
    return { ...act, data };
  }
}
