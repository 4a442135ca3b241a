import { type Audience, gmAnd, mayRead, type Viewer } from '../../engine/audience.ts';
import { type Check, read, type Term } from '../../engine/check.ts';
import type { Reader, Rows } from '../../engine/rows.ts';
import type { Table } from '../../engine/table.ts';
import { capitalised } from '../../engine/text.ts';
import { sheets } from './sheets.ts';
import { ratingOf, STRATEGIES, type Stat, type Strategy } from './stats.ts';

export const MAX_MODIFIER = 10;
/** What one helper is worth, and also the most that all of them can do together. */
export const AID = 2;

/** A low roll is no failure: it may well work, and backfire. */
export type Outcome = 'low' | 'middling' | 'high';
export type Weight = 'regular' | 'hard';
export type Feat = 'fork' | 'merge';

/** One character's try at helping (+2) or hindering (-2). It is 0 unless and until it takes effect. */
export interface Hand {
  helperId: number;
  value: number;
}

/** The numbers that go into a test. */
export interface Basis {
  /** Null for a roll of Leverage. */
  stat: Stat | null;
  rating: number;
  feat: Feat | null;
  strategy: Strategy;
  /** From the MC, in asking. */
  modifier: number;
  /** From the player, in rolling. */
  extra: number;
  forward: boolean;
  hands: readonly Hand[];
}

/** A roll of Leverage at 0, with nothing added. */
export const BARE: Basis = {
  stat: null,
  rating: 0,
  feat: null,
  strategy: 'tracker',
  modifier: 0,
  extra: 0,
  forward: false,
  hands: [],
};

/** Open while it waits for its roll, and then for as long as it can be helped or hindered. */
export interface Test extends Basis {
  id: number;
  characterId: number;
  seatId: number;
  /** Shared by the tests that were asked for together. Null if the player rolled unasked. */
  requestId: number | null;
  secret: boolean;
  /** The private thread that a secret test belongs to. */
  threadId: string | null;
  stakesId: number | null;
  faces: readonly number[] | null;
  /** The move that the MC has yet to make for it, and the tally that counts it. */
  owes: Weight | null;
  debtId: number | null;
  /** The MC has asked what they do. */
  prompted: boolean;
  charged: boolean;
  closed: boolean;
}

export function isInOn(viewer: Viewer, { id, seatId, secret }: Pick<Test, 'id' | 'seatId' | 'secret'>): boolean {
  return !secret || mayRead(viewer, gmAnd(seatId), id);
}

export const tests: Rows<Test> = { name: 'tests', sight: (row, viewer) => (isInOn(viewer, row) ? row : undefined) };

const BANDS: Check<Outcome>['bands'] = [
  { outcome: 'low', from: 2 },
  { outcome: 'middling', from: 7 },
  { outcome: 'high', from: 10 },
];

function termsOf(basis: Basis, nameOf: (characterId: number) => string): Term[] {
  const { stat, rating, feat, strategy, modifier, extra, forward, hands } = basis;
  const terms = [{ name: capitalised(stat ?? 'leverage'), value: rating }];
  const add = (name: string, value: number): void => {
    if (value !== 0) terms.push({ name, value });
  };
  if (feat) add(capitalised(strategy), STRATEGIES[strategy].bonus);
  add('MC’s modifier', modifier);
  add('modifier', extra);
  add('forward', forward ? 1 : 0);
  let net = 0;
  for (const { helperId, value } of hands) {
    add(`${nameOf(helperId)}’s ${value > 0 ? 'help' : 'hindrance'}`, value);
    net += value;
  }
  add(`to stay within ±${AID}`, Math.max(-AID, Math.min(AID, net)) - net);
  return terms;
}

/** Rules need no names, only the sum. */
export function checkOf(basis: Basis, nameOf: (characterId: number) => string = String): Check<Outcome> {
  return { dice: [6, 6], terms: termsOf(basis, nameOf), bands: BANDS };
}

export function outcomeOf(test: Basis & Pick<Test, 'faces'>): Outcome | undefined {
  return test.faces ? read(checkOf(test), test.faces).outcome : undefined;
}

/** On a middling roll of Leverage, the cost takes the regular move's place. */
export function weightOf(outcome: Outcome | undefined, { stat }: Basis): Weight | null {
  if (outcome === 'low') return 'hard';
  return outcome === 'middling' && stat ? 'regular' : null;
}

/** What a test was rolled with, or would be now. */
export function basisOf(r: Reader, test: Test): Basis {
  const { stat, rating, feat, strategy, modifier, extra, forward, hands } = test;
  const basis = { stat, rating, feat, strategy, modifier, extra, forward, hands };
  if (test.faces || !stat) return basis;
  const sheet = r.get(sheets, test.characterId);
  // If a private test spent the +1, its absence from the next open one would give that away.
  return { ...basis, rating: ratingOf(sheet, stat), strategy: sheet.strategy, forward: sheet.forward && !test.secret };
}

export function addTest(t: Table, given: Pick<Test, 'characterId' | 'seatId'> & Partial<Test>): Test {
  const threadId = t.place?.aside ? t.place.channelId : null;
  return t.add(tests, {
    requestId: null,
    stakesId: null,
    faces: null,
    owes: null,
    debtId: null,
    prompted: false,
    charged: false,
    closed: false,
    ...BARE,
    ...given,
    secret: given.secret === true || threadId !== null,
    threadId: given.secret ? null : threadId,
  });
}

/** A secret test's news shows in its own private thread, and from anywhere else goes to the two who are in on it. */
export function audienceOf(t: Table, { secret, seatId, threadId }: Test): Audience {
  return secret ? t.audienceOfRoll(seatId, threadId !== t.place?.channelId) : 'table';
}
