import { onlooker, type Viewer } from './audience.ts';
import type { Campaign } from './campaign.ts';
import { characters } from './characters.ts';
import type { Game } from './game.ts';
import { Known } from './known.ts';
import { prose } from './prose.ts';
import { refuseGone } from './refusal.ts';
import type { Reader, Row, Rows, Source } from './rows.ts';
import { type Seat, seats } from './seats.ts';

/** A campaign at one moment, as one person may see it. This is the only way out for state: views get nothing else. */
export class Seen {
  readonly campaign: Readonly<Campaign>;
  readonly game: Game;
  readonly now: number;
  readonly viewer: Viewer;
  /** The viewer's seat, even if they have left it. */
  readonly seat: Readonly<Seat> | undefined;
  readonly #source: Source;
  readonly #known = new Known();

  /** With no `userId`, it is what the whole channel may see. */
  constructor(source: Source, game: Game, now: number, userId?: string) {
    this.#source = source;
    this.campaign = source.campaign;
    this.game = game;
    this.now = now;
    this.viewer = onlooker;
    this.seat =
      userId === undefined ? undefined : (source.open(seats.name) as Seat[]).find((seat) => seat.userId === userId);
    if (this.seat) {
      const gm = this.seat.role === 'gm' && this.seat.standing === 'seated';
      this.viewer = { seatId: this.seat.id, gm, readsFrom: this.campaign.gmReadsFrom };
    }
  }

  all<R extends Row, Shown>(kind: Rows<R, Shown>): readonly Shown[] {
    return this.#known.once(kind, () => this.#show(kind, this.#source.open(kind.name)));
  }

  derived<T>(derive: (r: Reader) => T): T {
    return this.#known.once(derive, () => derive(this));
  }

  find<R extends Row, Shown>(kind: Rows<R, Shown>, id: number): Shown | undefined {
    const row = this.#source.find(kind.name, id);
    return row && kind.sight(row as R, this.viewer);
  }

  get<R extends Row, Shown>(kind: Rows<R, Shown>, id: number): Shown {
    return this.find(kind, id) ?? refuseGone();
  }

  /** Closed rows that match `where`, newest first, from the id `upTo` down. */
  history<R extends Row, Shown>(kind: Rows<R, Shown>, where: Partial<R>, limit: number, upTo?: number): Shown[] {
    return this.#show(kind, this.#source.history(kind.name, where, limit, upTo));
  }

  /** Empty if there is none, it was erased, or it is not for this viewer. */
  prose(id: number | null | undefined): string {
    return (id && this.find(prose, id)?.text) || '';
  }

  /** A character's name, or a seat's. */
  name(id: number): string {
    return (this.find(seats, id) ?? this.find(characters, id))?.name ?? 'Someone';
  }

  /** The same moment as the whole channel may see it. */
  forTable(): Seen {
    return new Seen(this.#source, this.game, this.now);
  }

  #show<R extends Row, Shown>(kind: Rows<R, Shown>, rows: readonly Row[]): Shown[] {
    const shown: Shown[] = [];
    for (const row of rows) {
      const seen = kind.sight(row as R, this.viewer);
      if (seen !== undefined) shown.push(seen);
    }
    return shown;
  }
}
