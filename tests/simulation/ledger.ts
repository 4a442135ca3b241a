import { BOT_ID } from '../../src/practice/stand-in/world.ts';

export type Check = 'stuck' | 'nudge unowed' | 'nudge while away' | 'nudge in quiet hours' | 'nudge twice' | 'fault';

export class Tally extends Map<string, number> {
  add(key: string, count = 1) {
    this.set(key, (this.get(key) ?? 0) + count);
  }

  get total() {
    return [...this.values()].reduce((sum, count) => sum + count, 0);
  }

  ranked() {
    return [...this].sort((a, b) => b[1] - a[1]);
  }
}

const CALLS: [RegExp, string][] = [
  [/^PATCH \/channels\/\d+\/messages/, 'card edits'],
  [/^POST \/webhooks/, 'webhook posts'],
  [/^POST \/channels\/\d+\/messages/, 'messages'],
  [/^POST \/users/, 'opening direct messages'],
  [/\/members\//, 'member checks'],
  [/^PUT .*\/reactions\//, 'seeding reactions'],
  [/^GET \/channels\/\d+\/messages/, 'reading back after an outage or fault'],
];

/** Gives nothing for a call that answers an interaction, which Discord's limit does not count. */
export function kindOfCall(route: string) {
  if (route.includes(' /interactions/') || route.includes(` /webhooks/${BOT_ID}/`)) return undefined;
  return CALLS.find(([pattern]) => pattern.test(route))?.[1] ?? 'other';
}

/** Gives nothing for autocomplete or the opening of a form, which are only part of an action. */
export function kindOfAction({ way, interaction, answers, refused }) {
  if (way.startsWith('autocomplete') || interaction?.modal) return undefined;
  if (!interaction) return way === 'post' ? 'plain posts' : 'reactions';
  if (refused) return 'refused';
  if (/ (my-turn|status|sheet|recap|recap-page|inbox|help|ship-workshop)$/.test(way)) return 'looks';
  if (/ (say|journal|compose)$/.test(way)) return '/say';
  if (answers.some((it) => JSON.stringify(it.components).includes('🎲'))) return 'rolls';
  return way.startsWith('command') ? 'other commands' : 'buttons and forms';
}

/** All that a simulation counted and found. */
export class Ledger {
  readonly counts = new Tally();
  readonly waitsEnded = new Tally();
  /** These two cover the first 30 days, set-up included. */
  readonly actions = new Tally();
  readonly calls = new Tally();
  readonly failures: { check: Check; detail: string }[] = [];
  longestLull = 0;

  fail(check: Check, detail: string) {
    this.failures.push({ check, detail });
  }

  get callsPerAction() {
    return this.calls.total / this.actions.total;
  }

  report() {
    const { actions, calls } = this;
    const rows = (entries, shown) => entries.map(([name, count]) => `  ${shown(count).padStart(7)}  ${name}`);
    const failed = new Tally();
    for (const { check } of this.failures) failed.add(check);
    const moves = actions.total - (actions.get('looks') ?? 0) - (actions.get('refused') ?? 0);
    return [
      ...rows([...this.counts].sort(), String),
      `\nWaits ended by doing what My turn says: ${this.waitsEnded.total}`,
      ...rows(this.waitsEnded.ranked(), String),
      `Longest that a live table asked nothing of its active players: ${this.longestLull} days`,
      `\nActions in the first 30 days: ${actions.total}`,
      ...rows(actions.ranked(), (count) => `${((100 * count) / actions.total).toFixed(1)}%`),
      `Calls outside interactions for each: ${this.callsPerAction.toFixed(2)} (${(calls.total / moves).toFixed(2)} without looks and refusals)`,
      ...rows(calls.ranked(), (count) => (count / actions.total).toFixed(3)),
      `\nFailures: ${this.failures.length}`,
      ...rows(failed.ranked(), String),
      ...[...failed.keys()].flatMap((check) =>
        this.failures
          .filter((it) => it.check === check)
          .slice(0, 5)
          .map(({ detail }) => `\n${check}: ${detail}`),
      ),
    ].join('\n');
  }
}
