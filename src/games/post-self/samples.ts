import { fold } from '../../engine/text.ts';
import type { Spread } from './stats.ts';

export interface VirtueText {
  name: string;
  suits: string;
  grates: string;
}

export const SAMPLE_VIRTUES: readonly VirtueText[] = [
  { name: 'Hope', suits: 'Trying once more', grates: 'Giving up on someone' },
  { name: 'Faith', suits: 'Trust that asks for no proof', grates: 'Mocking what another holds dear' },
  { name: 'Life', suits: 'Shielding someone from harm', grates: 'Treating a mind as disposable' },
  { name: 'Love', suits: 'Care with nothing to gain', grates: 'Using someone’s affection' },
  { name: 'Candour', suits: 'An awkward truth, said aloud', grates: 'Flattery and evasion' },
  { name: 'Loyalty', suits: 'Staying when it costs', grates: 'Changing sides' },
  { name: 'Curiosity', suits: 'Opening the odd door', grates: 'Refusing to ask why' },
  { name: 'Mercy', suits: 'A second chance', grates: 'Pressing a beaten rival' },
  { name: 'Patience', suits: 'Hearing someone out', grates: 'Forcing the pace' },
  { name: 'Courage', suits: 'Going first', grates: 'Letting another take the blame' },
  { name: 'Fairness', suits: 'One rule for everyone', grates: 'Favours for friends' },
  { name: 'Memory', suits: 'Honouring what was left behind', grates: 'Tidying the past away' },
  { name: 'Freedom', suits: 'Leaving the choice to others', grates: 'Locks and orders' },
  { name: 'Craft', suits: 'Work done with care', grates: 'Cut corners' },
  { name: 'Humility', suits: 'Owning a mistake', grates: 'Taking another’s credit' },
  { name: 'Play', suits: 'A joke at the right moment', grates: 'Solemn self-importance' },
];

export function sampleCalled(name: string): VirtueText | undefined {
  return SAMPLE_VIRTUES.find((sample) => fold(sample.name) === fold(name));
}

/** Dealt in turn, so that a party of quick characters is good at different things. */
export const QUICK_SPREADS: readonly Spread[] = [
  { strong: 'canny', even: 'savvy', weak: 'aggressive' },
  { strong: 'aggressive', even: 'canny', weak: 'whim' },
  { strong: 'savvy', even: 'whim', weak: 'canny' },
  { strong: 'calculating', even: 'aggressive', weak: 'savvy' },
  { strong: 'whim', even: 'savvy', weak: 'calculating' },
];
