import {
  type APIComponentInLabel,
  type APIModalInteractionResponseCallbackData,
  type APIModalSubmission,
  ComponentType,
  TextInputStyle,
} from 'discord-api-types/v10';
import { refuse } from '../../engine/refusal.ts';
import { clip, tidyLine, tidyPassage } from '../../engine/text.ts';
import type { Choice } from './card.ts';
import { type Arg, readArg } from './control.ts';
import { selectOptions } from './layout.ts';
import type { Md, Nothing } from './markdown.ts';
import { readText, type TextLimits } from './options.ts';

/** How a field looks when its form opens. Any of it can be fixed in the field or given at each opening. */
export interface Look {
  label?: string;
  description?: string | undefined;
  placeholder?: string;
  /** Text to start from, or the values chosen. */
  value?: string | readonly string[] | null | undefined;
  choices?: readonly Choice[];
  /** The most that may be picked. */
  most?: number;
}

export interface Field<T> {
  look: Look & { label: string };
  component(name: string, look: Look): APIComponentInLabel;
  read(typed: readonly string[], label: string): T;
}

export type Fields = Record<string, Field<unknown>>;
export type Typed = Record<string, string[]>;

/** One opening of a form. A field set to `false` is left out, and reads as empty. At most five, `intro` included. */
export interface Opening<F extends Fields = Fields> {
  title: string;
  intro?: Md | Nothing;
  fields?: { [Name in keyof F]?: Look | false };
}

export function textField(label: string, options: TextLimits & Look & { optional?: boolean }): Field<string> {
  return {
    look: { ...options, label },
    component: (name, { placeholder, value }) => ({
      type: ComponentType.TextInput,
      custom_id: name,
      style: options.passage ? TextInputStyle.Paragraph : TextInputStyle.Short,
      max_length: options.max,
      required: !options.optional,
      ...(placeholder && { placeholder: clip(placeholder, 100) }),
      ...(value?.length &&
        String(value) && { value: clip(options.passage ? String(value) : tidyLine(String(value)), options.max) }),
    }),
    read: ([typed = ''], shown) => readText(typed, shown, options, !options.optional),
  };
}

/** Radio buttons or checkboxes where Discord allows them, which is from two (or one) to ten choices. */
function picker(
  name: string,
  { choices = [], value, most, placeholder }: Look,
  many: boolean,
  required: boolean,
): APIComponentInLabel {
  const max = many ? Math.min(most ?? choices.length, choices.length) : 1;
  const chosen = value ? [value].flat().slice(0, max) : undefined;
  const options = selectOptions(choices.map((c) => (chosen ? { ...c, chosen: chosen.includes(c.value) } : c)));
  const shared = { custom_id: name, options, required };
  const counts = { min_values: required ? 1 : 0, max_values: max };
  if (many && choices.length <= 10) return { type: ComponentType.CheckboxGroup, ...shared, ...counts };
  if (!many && choices.length >= 2 && choices.length <= 5) return { type: ComponentType.RadioGroup, ...shared };
  return { type: ComponentType.StringSelect, ...shared, ...counts, ...(placeholder && { placeholder }) };
}

export function pickOne<T>(label: string, arg: Arg<T>, look: Look = {}): Field<T> {
  return {
    look: { ...look, label },
    component: (name, shown) => picker(name, shown, false, true),
    read: ([picked], shown) => readArg(arg, picked ?? refuse(`“${shown}” is empty.`, 'Pick one.')),
  };
}

export function pickOneOrNone<T>(label: string, arg: Arg<T>, look: Look = {}): Field<T | undefined> {
  return {
    look: { ...look, label },
    component: (name, shown) => picker(name, shown, false, false),
    read: ([picked]) => (picked === undefined ? undefined : readArg(arg, picked)),
  };
}

export function pickAny<T>(label: string, arg: Arg<T>, look: Look = {}): Field<T[]> {
  return {
    look: { ...look, label },
    component: (name, shown) => picker(name, shown, true, false),
    read: (picked) => [...new Set(picked)].map((value) => readArg(arg, value)),
  };
}

/** `typed` is what a refused attempt left, which comes back in place of the usual starting values. */
export function modalOf(
  customId: string,
  fields: Fields,
  opening: Opening,
  typed?: Typed,
): APIModalInteractionResponseCallbackData {
  const labels = Object.entries(fields).flatMap(([name, field]) => {
    const given = opening.fields?.[name];
    if (given === false) return [];
    const look = { ...field.look, ...given, ...(typed?.[name] && { value: typed[name] }) };
    const description = look.description && clip(look.description, 100);
    const component = field.component(name, look);
    return {
      type: ComponentType.Label as const,
      label: clip(look.label, 45),
      ...(description && { description }),
      component,
    };
  });
  const intro = opening.intro ? [{ type: ComponentType.TextDisplay as const, content: opening.intro.text }] : [];
  return { custom_id: customId, title: clip(opening.title, 45), components: [...intro, ...labels] };
}

export function typedIn({ components }: APIModalSubmission): Typed {
  const typed: Typed = {};
  for (const row of components) {
    if (row.type !== ComponentType.Label) continue;
    const { component } = row;
    const values = 'values' in component ? component.values : [component.value];
    typed[component.custom_id] = values.filter((value) => typeof value === 'string').map(tidyPassage);
  }
  return typed;
}
