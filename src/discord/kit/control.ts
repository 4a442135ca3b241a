import * as z from 'zod/mini';
import { refuseStale } from '../../engine/refusal.ts';
import type { Address, Button, ButtonStyle, Select } from './card.ts';

/** Reads one argument back from a button's id. Arguments are ids and fixed words, never a person's text. */
export type Arg<T> = z.ZodMiniType<T>;

export const id: Arg<number> = z.pipe(z.string().check(z.regex(/^-?\d{1,15}$/)), z.transform(Number));
export const yesOrNo: Arg<boolean> = z.stringbool();
/** A Discord id. */
export const snowflake: Arg<string> = z.string().check(z.regex(/^\d{1,20}$/));

export function oneOf<const T extends string>(words: readonly T[]): Arg<T> {
  return z.enum(words) as Arg<T>;
}

/** A kind of button, select or form. Its id names stored rows, so it works after any number of restarts. */
export interface Control<Args> {
  name: string;
  address(args: Args): Address;
  button(label: string, args: Args, style?: ButtonStyle): Button;
  select(args: Args, select: Omit<Select, 'address'>): Select;
  read(args: readonly string[]): Args;
}

type ArgsOf<Shape> = { [Name in keyof Shape]: Shape[Name] extends Arg<infer T> ? T : never };

export function control<Shape extends Record<string, Arg<unknown>>>(
  name: string,
  shape: Shape,
): Control<ArgsOf<Shape>> {
  const keys = Object.keys(shape);
  const address = (args: ArgsOf<Shape>): Address => ({ name, args: keys.map((key) => `${args[key]}`) });
  return {
    name,
    address,
    button: (label, args, style = 'secondary') => ({ label, style, address: address(args) }),
    select: (args, select) => ({ ...select, address: address(args) }),
    read: (args) =>
      Object.fromEntries(
        Object.entries(shape).map(([key, arg], index) => [key, readArg(arg, args[index])]),
      ) as ArgsOf<Shape>,
  };
}

/** Also for what was picked in a select. */
export function readArg<T>(arg: Arg<T>, raw: string | undefined): T {
  const parsed = arg.safeParse(raw);
  return parsed.success ? parsed.data : refuseStale('That choice is out of date.');
}

export function customId({ name, args }: Address, campaignId: number): string {
  return args.reduce((id, arg) => `${id}:${arg}`, `${name}:${campaignId}`);
}

/** A campaign id of 0 means that the control belongs to none. */
export function readCustomId(text: string): { address: Address; campaignId: number } {
  // It may be sent back, as a form's id or on Fix, so it can hold only what the bot would have written.
  if (!/^[ -~]{1,100}$/.test(text)) refuseStale('That choice is out of date.');
  const [name = '', campaignId, ...args] = text.replace(/#\d+$/, '').split(':');
  return { address: { name, args }, campaignId: readArg(id, campaignId) };
}
