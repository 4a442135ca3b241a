import { type Audience, gmAnd } from './audience.ts';
import type { Dice } from './dice.ts';
import { Draft } from './draft.ts';
import type { EventKind, GameEvent } from './events.ts';
import type { Game } from './game.ts';
import { prose } from './prose.ts';
import type { Reader, Source } from './rows.ts';
import { type Seat, seats } from './seats.ts';
import type { Need } from './waits.ts';

/** A Discord user, who may or may not have a seat. */
export interface Person {
  userId: string;
  name: string;
  /** Has Manage Channels here. */
  moderator?: boolean;
}

export interface Place {
  channelId: string;
  /** A private thread under the campaign's channel. */
  aside: boolean;
}

/** All that a move takes from the world. */
export interface Circumstances {
  game: Game;
  now: number;
  dice: Dice;
  /** Nobody, when the clock moves. */
  person?: Person | undefined;
  /** Absent for the clock and for direct messages. */
  place?: Place | undefined;
}

/** A rule's table or a view's: either knows who is asking, so a form can refuse before anything is typed. */
export type Asker = Reader & Pick<Table, 'seat' | 'game'>;

/** What a rule works on: the campaign, who is moving, the time, the dice, and a way to tell people. */
export class Table extends Draft {
  readonly game: Game;
  readonly now: number;
  readonly person: Person | undefined;
  readonly place: Place | undefined;
  readonly events: GameEvent[] = [];
  /** Every face thrown in this move. */
  readonly faces: number[] = [];
  readonly dice: Dice;
  /** The GM has posted or passed in this move. */
  narrated = false;

  constructor(source: Source, { game, now, dice, person, place }: Circumstances) {
    super(source);
    this.game = game;
    this.now = now;
    this.person = person;
    this.place = place;
    this.dice = (sides) => {
      const face = dice(sides);
      this.faces.push(face);
      return face;
    };
  }

  /** The mover's seat, even if they have left it. Rules use `seated`, `player` or `gm`, which refuse. */
  get seat(): Seat | undefined {
    return this.all(seats).find(({ userId }) => userId === this.person?.userId);
  }

  /** What the game is waiting for as things stand. */
  needs(): Need[] {
    return this.still(() => this.game.needs(this));
  }

  tell<Data>(kind: EventKind<Data>, audience: Audience, data: NoInfer<Data>): void {
    this.events.push({ type: kind.type, audience, data });
  }

  /** Stores the mover's words and gives the id to refer to them by. */
  write(text: string, audience: Audience = 'table'): number {
    return this.add(prose, { seatId: this.seat?.id ?? null, audience, text, closed: true }).id;
  }

  /** Empty if there is none, or it was erased. */
  prose(id: number | null): string {
    return (id && this.find(prose, id)?.text) || '';
  }

  /** The id for words that may have been edited, or null for none. The old words stay, for /undo and the record. */
  rewrite(oldId: number | null, text: string, audience: Audience = 'table'): number | null {
    if (!text) return null;
    return oldId !== null && this.find(prose, oldId)?.text === text ? oldId : this.write(text, audience);
  }

  /** Who hears of a roll: the table, or just roller and GM if it is secret or made in a private thread. */
  audienceOfRoll(seatId: number, secret = false): Audience {
    if (secret) return gmAnd(seatId);
    return this.place?.aside ? { ...gmAnd(seatId), here: true } : 'table';
  }
}
