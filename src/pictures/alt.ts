import type { DeckPlan, LeverageWeb, Station } from './subjects.ts';
import { shorten, signed } from './words.ts';

type Namer = (name: string) => string;

/** Discord's limit on an attachment's description. */
const LIMIT = 1024;
const NAME_LENGTHS = [100, 40, 20, 12];
const UNFINISHED = 'The rest is too long to describe here.';

/** Shortens the names until the sentences fit; failing that, leaves off the last sentences whole. */
function fitted(describe: (name: Namer) => string[]): string {
  let sentences: string[] = [];
  for (const length of NAME_LENGTHS) {
    sentences = describe((name) => shorten(name, (text) => text.length <= length));
    if (sentences.join(' ').length <= LIMIT) return sentences.join(' ');
  }
  while ([...sentences, UNFINISHED].join(' ').length > LIMIT) sentences.pop();
  return [...sentences, UNFINISHED].join(' ');
}

function conditionOf({ failed, damage }: Station): string {
  if (failed) return ', failed';
  return damage > 0 ? `, ${damage} damage` : '';
}

export function describeShip(plan: DeckPlan): string {
  return fitted((name) => {
    const held = (holder: string | null): string => (holder === null ? 'vacant' : name(holder));
    return [
      `Deck plan of ${name(plan.name)}, a ${plan.size} ${plan.type} ship.`,
      `Command: ${held(plan.commander)}.`,
      `Resources ${plan.resources}.`,
      ...plan.stations.map((post) => `${post.name} ${post.rating}: ${held(post.holder)}${conditionOf(post)}.`),
    ];
  });
}

export function describeLeverage({ members, tracks }: LeverageWeb): string {
  return fitted((name) => {
    const names = members.map((member) => name(member.name));
    const rows = members.flatMap(({ npc }, holder) => {
      if (npc) return [];
      const held = tracks.filter(({ from, score }) => from === holder && score !== 0);
      const scores = [...new Set(held.map(({ score }) => score))].sort((a, b) => b - a);
      const toward = (score: number): string =>
        held.flatMap((track) => (track.score === score ? [names[track.to]] : [])).join(', ');
      const listed = scores.map((score) => `${signed(score)} toward ${toward(score)}`).join('; ');
      return [`${names[holder]}: ${listed || '0 toward everyone'}.`];
    });
    return ['The party’s Leverage; a score not given is 0.', ...rows];
  });
}
