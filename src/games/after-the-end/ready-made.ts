import type { Numbers, Question } from './crew.ts';

interface ReadyMade {
  answers: Record<Question, string>;
  numbers: Numbers;
  gear: string;
}

const WORK = [
  'Flew ore barges between moons',
  'Kept the reactors of a mining colony alight',
  'Ran the night clinic on a ring station',
  'Inspected cargo for the customs service',
  'Taught astronomy to teenagers',
  'Cooked on a passenger liner',
  'Cut up wrecks for salvage',
] as const;
const LOSS = ['A younger brother', 'My wife', 'The crew of my last ship', 'My mother', 'My oldest friend'] as const;
const DRIVE = [
  'Somebody has to keep the others alive',
  'A message that I have yet to deliver',
  'I want to stand under a sky again',
  'Plain stubbornness',
] as const;
const GEAR = ['A torch and a multitool', 'A patched pressure suit', 'A first-aid kit and a flask'] as const;
const NUMBERS = [
  { work: 4, loss: 2, drive: 3, theory: 1, mind: 1, body: 0, spirit: -1 },
  { work: 4, loss: 3, drive: 2, theory: 1, mind: -1, body: 1, spirit: 0 },
  { work: 3, loss: 2, drive: 4, theory: 1, mind: 0, body: -1, spirit: 1 },
] as const;

/** The lists differ in length, so that no two of a campaign's quick characters are alike. */
export function readyMade(place: number): ReadyMade {
  const from = <T>(list: readonly [T, ...T[]]): T => list[place % list.length] ?? list[0];
  return {
    // A theory from a list would be no secret to anyone who had seen the list.
    answers: { work: from(WORK), loss: from(LOSS), drive: from(DRIVE), theory: 'Too early to say' },
    numbers: from<Numbers>(NUMBERS),
    gear: from(GEAR),
  };
}
