import { Actor, type Stage } from '../actor.ts';
import type { Furniture } from '../room.ts';

const EMPTY_HINT =
  'Nothing is running here. Take the **GM** seat, type `/campaign start`, then press **Join** as each player.';

/** Makes the server, its seats and the sample campaigns. */
export async function furnish(stage: Stage): Promise<Furniture> {
  const { admin } = stage.discord;
  const guild = admin.addGuild('Practice');
  const seat = (name: string, role: string): Furniture['seats'][number] => ({
    id: admin.addUser(name, guild).id,
    role,
  });
  const gm = seat('GM', 'runs the games');
  const ann = seat('Ann', 'player');
  const seats = [gm, ann, ...['Bo', 'Cy', 'Di'].map((name) => seat(name, 'player')), seat('Onlooker', '')];
  const empty = admin.addChannel(guild, 'new-game');
  await new Actor(stage, gm.id, empty.id).run('/help');
  return { seats, firstSeat: ann.id, hints: new Map([[empty.id, EMPTY_HINT]]), read: new Map() };
}
