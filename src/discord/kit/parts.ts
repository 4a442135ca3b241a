import type { APIMessage, GatewayDispatchEvents, GatewayDispatchPayload } from 'discord-api-types/v10';
import type { Character } from '../../engine/characters.ts';
import type { EventKind } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import type { Notation } from '../../engine/notation.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Step, Wait } from '../../engine/waits.ts';
import type { Catalog } from '../catalog.ts';
import type { Context } from '../context.ts';
import type { Errand, Sending } from '../delivery/sending.ts';
import type { Services } from '../services.ts';
import type { Button, Card, Cards } from './card.ts';
import type { Control } from './control.ts';
import type { Field, Fields, Opening, Typed } from './fields.ts';
import type { Md, Nothing } from './markdown.ts';
import type { Option } from './options.ts';

/** A feature is a list of parts, and the catalog is the list of all features. */
export type Part =
  Command | Group | Menu | Handler | Form | Telling | StepView | Addendum | GameView | Listener | Chore;

type Options = Record<string, Option<unknown>>;
type ValuesOf<O> = { [Name in keyof O]: O[Name] extends Option<infer T> | Field<infer T> ? T : never };

export interface Command<O extends Options = Options> {
  kind: 'command';
  /** As typed, without the slash: `roll`, `campaign start`. */
  name: string;
  description: string;
  /** More for /help and the command reference, in plain sentences. */
  help?: string;
  /** In the other game's channel, the caller is pointed to `elsewhere`. */
  game?: Game;
  elsewhere?: string;
  /** Also offered in direct messages. */
  inDms?: true;
  options?: O;
  run(ctx: Context, values: ValuesOf<O>): Promise<void>;
}

export function command<O extends Options>(definition: Omit<Command<O>, 'kind'>): Part {
  return { kind: 'command', ...definition };
}

/** The description of a command that has subcommands. */
export interface Group {
  kind: 'group';
  name: string;
  description: string;
}

export function group(name: string, description: string): Part {
  return { kind: 'group', name, description };
}

/** An entry in a message's Apps menu. */
export interface Menu {
  kind: 'menu';
  name: string;
  description: string;
  game?: Game;
  run(ctx: Context, message: APIMessage): Promise<void>;
}

export function menu(definition: Omit<Menu, 'kind'>): Part {
  return { kind: 'menu', ...definition };
}

export interface Handler {
  kind: 'handler';
  name: string;
  game?: Game;
  run(ctx: Context, args: readonly string[], picked: readonly string[]): Promise<void>;
}

/** What a button or select does. */
export function on<Args>(
  control: Control<Args>,
  run: (ctx: Context, args: Args, picked: readonly string[]) => Promise<void>,
): Part {
  return { kind: 'handler', name: control.name, run: (ctx, args, picked) => run(ctx, control.read(args), picked) };
}

export interface Form {
  kind: 'form';
  name: string;
  game?: Game;
  fields: Fields;
  anonymous: boolean;
  open(ctx: Context, args: readonly string[]): Opening;
  submit(ctx: Context, args: readonly string[], typed: Typed): Promise<void>;
}

/** The control's button opens the form. If `submit` is refused, what was typed is kept and Fix opens it again. */
export function form<Args, F extends Fields>(
  control: Control<Args>,
  definition: {
    fields: F;
    /** What was typed is never written to disk beside a name. */
    anonymous?: true;
    /** Refuses here if the caller could not submit, so that nobody types for nothing. */
    open(ctx: Context, args: Args): Opening<F>;
    submit(ctx: Context, args: Args, values: ValuesOf<F>): Promise<void>;
  },
): Part {
  const { fields, anonymous = false, open, submit } = definition;
  const read = (typed: Typed): ValuesOf<F> =>
    Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, field.read(typed[name] ?? [], field.look.label)]),
    ) as ValuesOf<F>;
  return {
    kind: 'form',
    name: control.name,
    fields,
    anonymous,
    open: (ctx, args) => open(ctx, control.read(args)),
    submit: (ctx, args, typed) => submit(ctx, control.read(args), read(typed)),
  };
}

const TIED: readonly Part['kind'][] = ['command', 'menu', 'handler', 'form', 'addendum'];

/** Ties a game's commands, controls and addenda to it, so that none can be turned on a campaign of another game. */
export function ofGame(game: Game, parts: readonly Part[]): Part[] {
  return parts.map((part) => (TIED.includes(part.kind) ? { ...part, game } : part));
}

export interface Telling<Data = unknown> {
  kind: 'telling';
  type: string;
  /** Run when it is sent, at each redraw of a live card, and for recap and chronicle. */
  view(data: Data, seen: Seen, catalog: Catalog): Cards;
  /** A live card to pin, or to seed with reactions and watch. */
  pinned?: true;
  reactions?: readonly string[];
  /** Sends an `alone` event in its own way. Giving nothing falls back to `view`. */
  courier?(data: Data, errand: Errand): Promise<Sending[] | undefined>;
}

/** How an event reads. */
export function telling<Data>(
  { type }: EventKind<Data>,
  view: Telling<Data>['view'],
  extras: Pick<Telling<Data>, 'pinned' | 'reactions' | 'courier'> = {},
): Part {
  return { kind: 'telling', type, view, ...extras };
}

export interface Owing {
  /** Completes "Ann is to …". It is the same for everyone who owes this step on this subject. */
  what: Md;
  /** Shown to whoever owes it, as `buttons` are: what they need to know before pressing one. */
  brief?(): readonly (Md | Nothing)[];
  buttons?: readonly (Button | Nothing)[];
}

export interface StepView {
  kind: 'step';
  name: string;
  view(wait: Wait, seen: Seen, catalog: Catalog): Owing;
}

/** How a wait reads on the board, in /status and /inbox, and in a nudge. */
export function owing({ name }: Step, view: StepView['view']): Part {
  return { kind: 'step', name, view };
}

/** The shared cards that a feature can add to. `status`, `away` and `settings` are seen by their caller alone. */
export type Slot = 'board' | 'status' | 'joining' | 'away' | 'settings' | 'ending';

export interface Addendum {
  kind: 'addendum';
  slot: Slot;
  game?: Game;
  view(seen: Seen, catalog: Catalog): Pick<Card, 'lines' | 'buttons'> | Nothing;
}

export function addendum(slot: Slot, view: Addendum['view']): Part {
  return { kind: 'addendum', slot, view };
}

/** A game's side of the commands that both games share. */
export interface GameView {
  kind: 'game';
  game: Game;
  /** For /help. */
  howToPlay: Card;
  /** A reminder of how to call for a roll, for the GM who is to say what happens next. */
  callingRolls: Md;
  /** A few words after a character's name on the board. */
  standing(character: Character, seen: Seen): Md | Nothing;
  sheet(character: Character, seen: Seen): Cards;
  /** What the chronicle shows after the sheets, such as a picture of the ship. */
  keepsakes?(seen: Seen): Promise<Cards>;
  create(ctx: Context): Promise<void>;
  edit(ctx: Context): Promise<void>;
  quick(ctx: Context, name: string): Promise<void>;
  /** For /roll: the words that stand for stats, and what a roll that is bare or names one does. */
  stats?: readonly string[];
  roll?(ctx: Context, notation: Notation | undefined, secret: boolean): Promise<void>;
}

export function gameView(definition: Omit<GameView, 'kind'>): Part {
  return { kind: 'game', ...definition };
}

type DataOf<Event, Payload = GatewayDispatchPayload> = Payload extends { t: infer T; d: infer Data }
  ? Event extends T
    ? Data
    : never
  : never;

export interface Listener<Data = unknown> {
  kind: 'listener';
  event: GatewayDispatchEvents;
  hear(data: Data, services: Services): Promise<unknown> | undefined;
}

export function listener<Event extends GatewayDispatchEvents>(
  event: Event,
  hear: Listener<DataOf<Event>>['hear'],
): Part {
  return { kind: 'listener', event, hear };
}

/** Run about once an hour. */
export interface Chore {
  kind: 'chore';
  run(services: Services): Promise<void>;
}

export function chore(run: Chore['run']): Part {
  return { kind: 'chore', run };
}
