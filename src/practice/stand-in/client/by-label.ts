import { ComponentType } from 'discord-api-types/v10';
import type { Upload } from '../model.ts';
import { possible } from '../refusals.ts';
import { labelsIn } from '../shapes/fields.ts';
import type { Input, Modal } from '../shapes/modal.ts';
import type { FormValues } from './inputs.ts';

/** An answer as a script gives it: options by their labels, and people and channels as themselves. */
export type Given = string | number | boolean | RegExp | { id: string } | Upload;

/** The one whose name is exactly that, or else starts with it, or else holds it. A pattern also works. */
export function named<Thing>(
  things: Thing[],
  wanted: string | RegExp,
  name: (it: Thing) => string | undefined,
): Thing | undefined {
  if (wanted instanceof RegExp) return things.find((it) => wanted.test(name(it) ?? ''));
  return (
    things.find((it) => name(it) === wanted) ??
    things.find((it) => name(it)?.startsWith(wanted)) ??
    things.find((it) => name(it)?.includes(wanted))
  );
}

export function picksByLabel(input: Input, wanted: Given | Given[]): (string | Upload)[] {
  return [wanted].flat().map((it) => {
    if (typeof it === 'object' && !(it instanceof RegExp)) return 'id' in it ? it.id : it;
    if (!('options' in input)) return String(it);
    const option =
      named(input.options, it instanceof RegExp ? it : String(it), ({ label }) => label) ??
      input.options.find(({ value }) => value === it);
    possible(option, `No option “${it}” among: ${input.options.map(({ label }) => label).join(' | ')}`);
    return option.value;
  });
}

export function valuesByLabel(modal: Modal, answers: Record<string, Given | Given[]>): FormValues {
  const labels = labelsIn(modal);
  const values = Object.entries(answers).map(([wanted, value]) => {
    const input = named(labels, wanted, ({ label }) => label)?.component;
    possible(input, `No field “${wanted}” among: ${labels.map(({ label }) => label).join(' | ')}`);
    if (input.type === ComponentType.TextInput) return [input.custom_id, String(value)];
    return [input.custom_id, input.type === ComponentType.Checkbox ? value : picksByLabel(input, value)];
  });
  return Object.fromEntries(values);
}
