import type { Character } from '../../../engine/characters.ts';
import { gmSeat, seats } from '../../../engine/seats.ts';
import type { Seen } from '../../../engine/seen.ts';
import { listed } from '../../../engine/text.ts';
import type { Card, Picture } from '../../kit/card.ts';
import type { Passage } from '../passages.ts';
import { type Glossary, glossaryOf } from './markup.ts';

/** A sheet, or something that the game keeps of the whole table, after the story. */
export interface Keepsake {
  kind: 'sheet' | 'keepsake';
  character: Character | undefined;
  cards: Card[];
}

export type Leaf = Passage | Keepsake;

/** What every format says of the chronicle as a whole. */
export interface Edition {
  name: string;
  game: { id: string; title: string; gm: string };
  gm: string;
  players: string[];
  /** Null for someone who never had a seat. */
  reader: string | null;
  ended: boolean;
  at: number;
  timeZone: string;
  glossary: Glossary;
  dayOf(epochMs: number): string;
  hourOf(epochMs: number): string;
  portrait(imageId: number): Picture | undefined;
}

export function editionOf(seen: Seen, timeZone: string, portrait: Edition['portrait']): Edition {
  const { campaign, game, seat, now } = seen;
  const dayOf = new Intl.DateTimeFormat('en-GB', { timeZone, dateStyle: 'long' }).format;
  const hourOf = new Intl.DateTimeFormat('en-GB', { timeZone, timeStyle: 'short' }).format;
  const players = seen.all(seats).filter(({ role, standing }) => role === 'player' && standing === 'seated');
  return {
    name: campaign.name,
    at: now,
    timeZone,
    dayOf,
    hourOf,
    portrait,
    game: { id: game.id, title: game.title, gm: game.gm },
    gm: gmSeat(seen).name,
    players: players.map(({ name }) => name),
    reader: seat?.name ?? null,
    ended: campaign.phase === 'ended',
    glossary: glossaryOf(seen, (epochMs) => `${dayOf(epochMs)}, ${hourOf(epochMs)}`),
  };
}

export function creditsOf({ game, gm, players }: Edition): string {
  return `With ${gm} as ${game.gm}${players.length > 0 ? `, played by ${listed(players)}` : ''}`;
}

/** What a reader should know of one file, from what is in it. */
export class Foreword {
  secrets = false;
  missingText = false;

  notice(leaf: Leaf): void {
    // A sheet shows its reader whatever of it is theirs to see.
    this.secrets ||= !('secret' in leaf) || leaf.secret;
    this.missingText ||= leaf.kind === 'post' && leaf.text === null;
  }

  sentences({ reader, ended, at, dayOf, timeZone }: Edition): string[] {
    return [
      `${ended ? 'The whole story, exported' : 'The story up to'} ${dayOf(at)}. Times are in ${timeZone}.`,
      ...(reader && this.secrets ? [`This is ${reader}’s copy, and may hold secrets that others have not seen.`] : []),
      ...(this.missingText
        ? ['Discord did not give the bot the text of some plain messages. For those, only who posted and when is here.']
        : []),
    ];
  }
}
