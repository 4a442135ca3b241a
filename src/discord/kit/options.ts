import {
  type APIApplicationCommandBasicOption,
  type APIAttachment,
  ApplicationCommandOptionType as Type,
} from 'discord-api-types/v10';
import * as z from 'zod/mini';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Person } from '../../engine/table.ts';
import { findByName, listed, matching, tidyLine, tidyPassage } from '../../engine/text.ts';
import type { Context } from '../context.ts';

/** One option of a slash command: how Discord is told of it, and how its value is read. */
export interface Option<T> {
  definition: { type: APIApplicationCommandBasicOption['type']; description: string; [more: string]: unknown };
  required: boolean;
  read(raw: unknown, name: string, ctx: Context): T;
  suggest?(ctx: Context, typed: string): readonly string[] | Promise<readonly string[]>;
}

function parse<T>(schema: z.ZodMiniType<T>, raw: unknown, name: string, wanted: string): T {
  const parsed = schema.safeParse(raw);
  return parsed.success ? parsed.data : refuse(`“${name}” needs ${wanted}.`, 'Run the command again.');
}

export interface TextLimits {
  max: number;
  /** Keeps line breaks. */
  passage?: boolean;
}

const string = z.string();

/** Tidies typed text and holds it to its limit, for options and form fields alike. */
export function readText(raw: unknown, name: string, { max, passage }: TextLimits, required: boolean): string {
  const text = (passage ? tidyPassage : tidyLine)(parse(string, raw, name, 'text'));
  if (required && !text) refuse(`“${name}” is empty.`, 'Write something there.');
  if (text.length > max) refuse(`“${name}” is ${text.length} characters long.`, `Shorten it to ${max}.`);
  return text;
}

export function text(description: string, limits: TextLimits, suggest?: Option<string>['suggest']): Option<string> {
  return {
    definition: { type: Type.String, description, max_length: limits.max, ...(suggest && { autocomplete: true }) },
    required: true,
    read: (raw, name) => readText(raw, name, limits, true),
    ...(suggest && { suggest }),
  };
}

export function integer(description: string, min: number, max: number): Option<number> {
  const schema = z.int().check(z.minimum(min), z.maximum(max));
  return {
    definition: { type: Type.Integer, description, min_value: min, max_value: max },
    required: true,
    read: (raw, name) => parse(schema, raw, name, `a whole number from ${min} to ${max}`),
  };
}

export function flag(description: string): Option<boolean> {
  const schema = z.boolean();
  return {
    definition: { type: Type.Boolean, description },
    required: true,
    read: (raw, name) => parse(schema, raw, name, 'True or False'),
  };
}

/** `labels` maps each value to what the picker shows. */
export function choice<T extends string>(description: string, labels: Readonly<Record<T, string>>): Option<T> {
  const values = Object.keys(labels) as T[];
  const schema = z.enum(values) as z.ZodMiniType<T>;
  return {
    definition: { type: Type.String, description, choices: values.map((value) => ({ name: labels[value], value })) },
    required: true,
    read: (raw, name) => parse(schema, raw, name, listed(values, 'or')),
  };
}

/** One of the things that the caller can see, by name, with autocomplete. Of equal names the first is taken. */
export function named<T extends { name: string }>(description: string, among: (seen: Seen) => readonly T[]): Option<T> {
  const typed = text(description, { max: 100 }, (ctx, start) =>
    matching(among(ctx.seen), start).map(({ name }) => name),
  );
  return { ...typed, read: (raw, name, ctx) => findByName(among(ctx.seen), typed.read(raw, name, ctx)) };
}

function resolved<T>(
  type: Option<T>['definition']['type'],
  description: string,
  find: (id: string, ctx: Context) => T | undefined,
): Option<T> {
  return {
    definition: { type, description },
    required: true,
    read: (raw, name, ctx) =>
      find(String(raw), ctx) ?? refuse(`I cannot use that “${name}”.`, 'Pick another from the list.'),
  };
}

/** A human member of the server. */
export function member(description: string): Option<Person> {
  return resolved(Type.User, description, (userId, ctx) => {
    const user = ctx.resolved.users?.[userId];
    const inServer = ctx.resolved.members?.[userId];
    return user && inServer && !user.bot ? { userId, name: displayName(user, inServer.nick) } : undefined;
  });
}

export function displayName(user: { global_name: string | null; username: string }, nick?: string | null): string {
  return tidyLine(nick ?? user.global_name ?? user.username) || 'Someone';
}

export function attachment(description: string): Option<APIAttachment> {
  return resolved(Type.Attachment, description, (attachmentId, ctx) => ctx.resolved.attachments?.[attachmentId]);
}

export function optional<T>(option: Option<T>): Option<T | undefined> {
  const blank = (raw: unknown): boolean => raw === undefined || (typeof raw === 'string' && !tidyPassage(raw));
  return {
    ...option,
    required: false,
    read: (raw, name, ctx) => (blank(raw) ? undefined : option.read(raw, name, ctx)),
  };
}
