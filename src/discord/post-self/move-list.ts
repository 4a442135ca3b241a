import type { Seen } from '../../engine/seen.ts';
import { dangers } from '../../games/post-self/dangers.ts';
import type { Weight } from '../../games/post-self/tests.ts';
import { type Md, md } from '../kit/markdown.ts';
import { command, type Part } from '../kit/parts.ts';
import { nameIn } from './wording.ts';

export const WEIGHTS: Record<Weight, string> = {
  regular: 'A regular move sets something up, and leaves room to react.',
  hard: 'A hard move lands, and cannot be taken back.',
};

const MOVES: readonly Record<Weight, string>[] = [
  { regular: 'Draw the party apart, or toward each other', hard: 'Split the party, or throw it together' },
  { regular: 'Show that more is at stake', hard: 'Raise the stakes for good' },
  { regular: 'Put someone in harm’s way', hard: 'Do harm' },
  { regular: 'Warn of trouble to come', hard: 'Bring on the trouble you warned of' },
  { regular: 'Put something of theirs at risk', hard: 'Take something away' },
  { regular: 'Offer a choice with a price', hard: 'Force a choice between two losses' },
  { regular: 'Let their action start to slip', hard: 'Turn their action against them' },
];

function dangerLines(seen: Seen): Md[] {
  const lines = seen.all(dangers).flatMap(({ nameId, moveIds }) => {
    return moveIds.map((moveId) => md`- **${nameIn(seen, nameId)}:** ${nameIn(seen, moveId)}`);
  });
  return lines.length > 0 ? [md`**From your Dangers**`, ...lines] : [];
}

function typical(weight: Weight): Md[] {
  return [md`${WEIGHTS[weight]}`, ...MOVES.map((move) => md`- ${move[weight]}`)];
}

export function moveLines(seen: Seen, weight: Weight): Md[] {
  return [...typical(weight), ...dangerLines(seen)];
}

export const movesCommand: Part = command({
  name: 'moves',
  description: 'See the MC’s regular and hard moves; the MC also gets their Dangers’',
  help: 'Your character’s own moves are under /track move.',
  elsewhere: 'The EM’s sparks are under /prompts.',
  run: (ctx) =>
    ctx.show([
      { tone: 'mixed', title: md`Regular moves, on 7 to 9`, lines: typical('regular') },
      { tone: 'bad', title: md`Hard moves, on 6 or less`, lines: typical('hard') },
      { tone: 'secret', lines: dangerLines(ctx.seen) },
    ]),
});
