import { ComponentType as Type } from 'discord-api-types/v10';
import type { Input, Label, Modal } from './modal.ts';

export function labelsIn(modal: Modal): Label[] {
  return modal.components.filter((it) => it.type === Type.Label);
}

/** What an input holds before anyone touches it: text, a tick, or the values picked. */
export function prefill(input: Input): string | boolean | string[] {
  if (input.type === Type.TextInput) return input.value ?? '';
  if (input.type === Type.Checkbox) return input.default ?? false;
  if ('options' in input) return input.options.filter((it) => it.default).map((it) => it.value);
  return input.type === Type.FileUpload ? [] : (input.default_values ?? []).map((it) => it.id);
}

export function isRequired(input: Input): boolean {
  return input.type !== Type.Checkbox && input.required !== false;
}

export function mostPicks(input: Input): number {
  const stated = 'max_values' in input ? input.max_values : undefined;
  return stated ?? (input.type === Type.CheckboxGroup ? input.options.length : 1);
}
