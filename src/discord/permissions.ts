import { PermissionFlagsBits as Bits } from 'discord-api-types/v10';
import { refuse } from '../engine/refusal.ts';
import { listed } from '../engine/text.ts';
import type { Card } from './kit/card.ts';
import { md } from './kit/markdown.ts';

interface Permission {
  bit: bigint;
  name: string;
  /** Completes "without it, …". */
  loss: string;
}

const VIEW = { bit: Bits.ViewChannel, name: 'View Channel', loss: 'I cannot see the game' };
const SEND = { bit: Bits.SendMessages, name: 'Send Messages', loss: 'I cannot post in the channel' };
const THREAD = { bit: Bits.SendMessagesInThreads, name: 'Send Messages in Threads', loss: 'I cannot post in threads' };
const HISTORY = {
  bit: Bits.ReadMessageHistory,
  name: 'Read Message History',
  loss: 'I cannot read reactions, or posts made while I was down',
};

const PERMISSIONS: readonly Permission[] = [
  VIEW,
  SEND,
  THREAD,
  HISTORY,
  { bit: Bits.AttachFiles, name: 'Attach Files', loss: 'there are no pictures' },
  { bit: Bits.EmbedLinks, name: 'Embed Links', loss: 'links in posts show no preview' },
  { bit: Bits.AddReactions, name: 'Add Reactions', loss: 'I cannot set out 👍 and 👎' },
  { bit: Bits.ManageWebhooks, name: 'Manage Webhooks', loss: 'characters speak under my name' },
  { bit: Bits.CreatePublicThreads, name: 'Create Public Threads', loss: 'scenes cannot be threads' },
  { bit: Bits.PinMessages, name: 'Pin Messages', loss: 'the board is not pinned' },
];

export function inviteUrl(applicationId: string): string {
  const permissions = PERMISSIONS.reduce((all, { bit }) => all | bit, 0n);
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${permissions}`;
}

/** Refuses a channel where the bot could not run a game, and otherwise gives a card on anything that it will miss. */
export function checkPermissions(granted: string, inThread: boolean): Card | undefined {
  const missing = PERMISSIONS.filter(({ bit }) => (BigInt(granted) & bit) === 0n).filter(
    (p) => !inThread || p !== SEND,
  );
  const vital = missing.filter((permission) => [VIEW, inThread ? THREAD : SEND, HISTORY].includes(permission));
  if (vital.length > 0) {
    const names = listed(vital.map(({ name }) => name));
    refuse(`I need ${names} here.`, 'Ask someone with Manage Channels to allow it, then try again.');
  }
  if (missing.length === 0) return undefined;
  return {
    tone: 'mixed',
    title: md`Some permissions are missing`,
    lines: missing.map(({ name, loss }) => md`- **${name}**: without it, ${loss}.`),
    next: md`The game can go on. Someone with Manage Channels can allow them at any time.`,
  };
}
