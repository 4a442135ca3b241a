import { textsIn } from '../../src/practice/stand-in/shapes/tree.ts';

/** What a channel's pinned board says, read as a player would. */
export function readBoard(world, channel) {
  const message = [...channel.pins].map((id) => world.state.messages.get(id)).findLast(Boolean);
  const text = message ? textsIn(message).join('\n') : '';
  const [top, party = ''] = text.split('**At the table**');
  const lines = top.split('**Waiting on**')[1] ?? '';
  const waits = [...lines.matchAll(/^- \*\*(.+?)\*\* to (.+)$/gm)].flatMap(([, names, line]) =>
    names.split(/, | and /).map((name) => ({ name, line, what: line.replace(/ · (overdue|due <t:.*)$/, '') })),
  );
  const players = party.split('\n').filter((line) => line.startsWith('- '));
  const lineOf = (name: string) => players.find((line) => line.match(`\\b${name}\\b`));
  const gm = text.match(/^-# .*?(?:EM|MC): (\w+)/m)?.[1];
  return {
    text,
    gm,
    waits,
    paused: text.includes('**Paused.**'),
    deserted: players.every((line) => line.includes('away until')),
    seats: (name: string) => name === gm || lineOf(name) !== undefined,
    waitsOn: (name: string) => waits.filter((wait) => wait.name === name),
  };
}
