import type { GameEvent } from '../engine/events.ts';
import { refuse } from '../engine/refusal.ts';
import type { Seen } from '../engine/seen.ts';
import type { Wait } from '../engine/waits.ts';
import type { Card } from './kit/card.ts';
import { cardsIn } from './kit/layout.ts';
import { isSomething } from './kit/markdown.ts';
import type { GameView, Owing, Part, Slot, Telling } from './kit/parts.ts';

type Kind = Part['kind'];
type PartOf<K extends Kind> = Extract<Part, { kind: K }>;

/** Looks up the bot's parts. Routing, registration, /help and the command reference all read this one list. */
export class Catalog {
  /** Whether Discord gives the bot the text of plain messages. */
  readsMessages = false;
  readonly #byKind = new Map<Kind, Part[]>();
  readonly #byName = new Map<Kind, Map<string, Part>>();

  constructor(parts: readonly Part[]) {
    for (const part of parts) {
      this.#byKind.set(part.kind, [...this.all(part.kind), part]);
      const name = 'name' in part ? part.name : 'type' in part ? part.type : part.kind === 'game' && part.game.id;
      if (!name) continue;
      if (this.find(part.kind, name)) throw new Error(`Two parts are the ${part.kind} ${name}`);
      this.#byName.set(part.kind, (this.#byName.get(part.kind) ?? new Map()).set(name, part));
    }
  }

  all<K extends Kind>(kind: K): readonly PartOf<K>[] {
    return (this.#byKind.get(kind) ?? []) as PartOf<K>[];
  }

  find<K extends Kind>(kind: K, name: string): PartOf<K> | undefined {
    return this.#byName.get(kind)?.get(name) as PartOf<K> | undefined;
  }

  /** For a name that came from Discord. */
  called<K extends Kind>(kind: K, name: string): PartOf<K> {
    return this.find(kind, name) ?? refuse('That is from an older version of the bot.', 'See /help or /status.');
  }

  tellingOf({ type }: { type: string }): Telling {
    return this.#get('telling', type);
  }

  tell(event: GameEvent, seen: Seen): Card[] {
    return cardsIn(this.tellingOf(event).view(event.data, seen, this));
  }

  owing(wait: Wait, seen: Seen): Owing {
    return this.#get('step', wait.step).view(wait, seen, this);
  }

  gameView({ game }: Pick<Seen, 'game'>): GameView {
    return this.#get('game', game.id);
  }

  addenda(slot: Slot, seen: Seen): Required<Pick<Card, 'lines' | 'buttons'>> {
    const added = this.all('addendum')
      .filter((part) => part.slot === slot && (part.game ?? seen.game) === seen.game)
      .map(({ view }) => view(seen, this))
      .filter(isSomething);
    return { lines: added.flatMap(({ lines = [] }) => lines), buttons: added.flatMap(({ buttons = [] }) => buttons) };
  }

  #get<K extends Kind>(kind: K, name: string): PartOf<K> {
    const part = this.find(kind, name);
    if (!part) throw new Error(`No part is the ${kind} ${name}`);
    return part;
  }
}
