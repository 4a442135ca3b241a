import type { Message } from '../../src/practice/stand-in/model.ts';
import { textsIn } from '../../src/practice/stand-in/shapes/tree.ts';
import { BOT_ID } from '../../src/practice/stand-in/world.ts';
import { controlsIn } from '../support/wanderer-sight.ts';
import { HOUR } from './folk.ts';
import type { Group } from './group.ts';

const NUDGE = 'The table is waiting';

/** Reads each new message of a group's channel or direct messages, and holds every nudge to the promises made. */
export async function hear(group: Group, message: Message, recipientId?: string) {
  if (message.authorId !== BOT_ID || message.onlyFor) return;
  const text = textsIn(message).join('\n');
  if (!recipientId) noteAbsences(group, text);
  const sealed = text.includes('cannot send you direct messages');
  if (!(sealed ? await hidesNudge(group, message) : text.includes(NUDGE))) return;
  for (const id of recipientId ? [recipientId] : message.pinged) {
    group.ledger.counts.add(recipientId ? 'nudges by direct message' : 'nudges in the channel');
    await checkNudge(
      group,
      group.members.find((it) => it.id === id),
      message.createdAt,
    );
  }
}

/** A direct message that failed stands behind a Read button. */
async function hidesNudge(group: Group, message: Message) {
  const member = group.members.find(({ id, inServer }) => id === message.pinged[0] && inServer);
  const read = member && (await group.unwatched(member).use(controlsIn([message])[0]));
  return read?.answers.some((it) => textsIn(it).join().match(`${NUDGE}|dealt with since`));
}

function noteAbsences({ members }: Group, text: string) {
  const news = /\*\*(\w+)\*\* (?:is away until <t:(\d+)|is back|takes over|joins the table)/g;
  for (const [, name, until = 0] of text.matchAll(news)) {
    Object.assign(
      members.find((it) => it.name === name),
      { awayUntil: Number(until) * 1000, unanswered: 0 },
    );
  }
}

async function checkNudge(group: Group, member, at: number) {
  const fail = (check, why) => group.fail(check, `${member.name} ${why}`);
  const board = group.board();
  if (board.paused || !group.pace) fail('nudge unowed', 'was nudged while no clock ran');
  // A secret wait is not on the board.
  if (board.waitsOn(member.name).length === 0 && (!member.inServer || (await group.peek(member)).length === 0)) {
    fail('nudge unowed', 'owes nothing');
  }
  if (at < member.awayUntil) fail('nudge while away', 'is away');
  if (member.isQuietAt(at)) fail('nudge in quiet hours', 'is in quiet hours');
  if (at - member.nudgedAt < (group.pace * HOUR) / 2)
    fail('nudge twice', `was nudged ${(at - member.nudgedAt) / HOUR} hours before`);
  if (++member.unanswered > 2) fail('nudge twice', 'has had a third nudge with no move between');
  member.nudgedAt = at;
}
