import { features } from '../../src/discord/features.ts';

/** Every way into the bot, as `command roll`, `autocomplete sheet who`, `menu Edit post`, `handler join`, `form whisper`. */
export const WAYS_IN = features.flatMap((part) => {
  if (!['command', 'menu', 'handler', 'form'].includes(part.kind)) return [];
  const completing = Object.entries(part.options ?? {}).filter(([, option]) => option.suggest);
  return [`${part.kind} ${part.name}`, ...completing.map(([name]) => `autocomplete ${part.name} ${name}`)];
});

/** A button that opens a form counts as `opener name`; only sending the form reaches it. */
export function wayOf(customId: string) {
  const [name] = customId.split(':');
  return WAYS_IN.includes(`form ${name}`) ? `opener ${name}` : `handler ${name}`;
}

/** How often each way in was tried, and how often without a refusal. Wanderers can share one. */
export class Reach {
  readonly tried = new Map<string, number>();
  readonly accepted = new Map<string, number>();

  note(way: string, refused: boolean) {
    for (const tally of refused ? [this.tried] : [this.tried, this.accepted]) tally.set(way, (tally.get(way) ?? 0) + 1);
  }

  /** Those that never got past a refusal. */
  missed() {
    return WAYS_IN.filter((way) => !this.accepted.has(way));
  }

  /** Draws a wanderer to what is new. */
  novelty(way: string) {
    return this.accepted.has(way) ? 1 / Math.sqrt(this.accepted.get(way)) : 10;
  }
}

export function gameOf(way: string) {
  return features.find(({ kind, name }) => way === `${kind} ${name}`)?.game?.id;
}
