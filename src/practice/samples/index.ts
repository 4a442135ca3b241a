import { Actor, type Stage } from '../actor.ts';
import type { Furniture } from '../room.ts';
import { afterTheEnd } from './after-the-end.ts';
import type { Sample } from './cast.ts';
import { postSelf } from './post-self.ts';

const empty: Sample = {
  channel: 'new-game',
  hint: 'Nothing is running here. Take the **GM** seat, type `/campaign start`, then press **Join** as each player.',
  play: async () => {},
};

/** Makes the server, its seats and the sample campaigns. */
export async function furnish(stage: Stage): Promise<Furniture> {
  const { admin, world } = stage.discord;
  const guild = admin.addGuild('Practice');
  const seats: Furniture['seats'] = [];
  const seat = (name: string, role = 'player'): string => {
    const { id } = admin.addUser(name, guild);
    seats.push({ id, role });
    return id;
  };
  const [gm, ann, bo, cy, di] = [seat('GM', 'runs the games'), seat('Ann'), seat('Bo'), seat('Cy'), seat('Di')];
  seat('Onlooker', '');
  const furniture: Furniture = { seats, firstSeat: ann, hints: new Map(), read: new Map() };

  for (const sample of [afterTheEnd, postSelf, empty]) {
    const { id, messageIds } = admin.addChannel(guild, sample.channel);
    const as = (userId: string): Actor => new Actor(stage, userId, id);
    furniture.hints.set(id, sample.hint);
    const cast = { gm: as(gm), ann: as(ann), bo: as(bo), cy: as(cy), di: as(di) };
    await sample.play(cast);

    // A visitor starts with the story alone, and a badge only on the seats that the last ping called.
    const messages = messageIds.map((it) => world.message(it));
    for (const message of messages) if (message.onlyFor) admin.deleteMessage(message);
    const beforeLastPing = BigInt(messages.findLast((it) => it.pinged.length > 0)?.id ?? 1) - 1n;
    for (const { userId, last } of Object.values(cast)) {
      const acted = BigInt(last?.id ?? 0);
      furniture.read.set(`${userId} ${id}`, String(acted > beforeLastPing ? acted : beforeLastPing));
    }
  }
  return furniture;
}
