import { TextInputStyle, ComponentType as Type } from 'discord-api-types/v10';
import type { Upload } from '../model.ts';
import { possible } from '../refusals.ts';
import { isRequired, mostPicks, prefill } from '../shapes/fields.ts';
import type { Input, Label, Modal } from '../shapes/modal.ts';
import type { Resolved } from './resolved.ts';

/** Keyed by each input's custom id. One that is left out keeps its prefill. */
export type FormValues = Record<string, string | boolean | (string | Upload)[]>;

export function pickedValues(input: Input, picks: (string | Upload)[], name: string, resolved: Resolved): string[] {
  const least = ('min_values' in input ? input.min_values : undefined) ?? 1;
  const most = mostPicks(input);
  const fits = picks.length >= least && picks.length <= most && new Set(picks).size === picks.length;
  const range = least === most ? least : `${least} to ${most}`;
  possible(fits || (picks.length === 0 && !isRequired(input)), `Pick ${range} for “${name}”.`);
  return picks.map((pick) => {
    if (input.type === Type.FileUpload) return resolved.file(pick);
    if (input.type === Type.ChannelSelect) return resolved.channel(String(pick), input.channel_types);
    if (!('options' in input)) return resolved.user(String(pick));
    possible(
      input.options.some((it) => it.value === pick),
      `“${name}” has no such option.`,
    );
    return String(pick);
  });
}

function submitted({ label, component: input }: Label, value: FormValues[string], resolved: Resolved): object {
  if (input.type === Type.Checkbox) {
    possible(typeof value === 'boolean', `“${label}” takes true or false.`);
    return { value };
  }
  if (input.type === Type.TextInput) {
    const { min_length: least = 0, max_length: most = 4000 } = input;
    possible(typeof value === 'string', `“${label}” takes text.`);
    possible(value !== '' || !isRequired(input), `“${label}” is required.`);
    possible(
      value === '' || (value.length >= least && value.length <= most),
      `“${label}” takes ${least} to ${most} characters.`,
    );
    possible(input.style === TextInputStyle.Paragraph || !value.includes('\n'), `“${label}” takes one line.`);
    return { value };
  }
  possible(Array.isArray(value), `“${label}” takes a list.`);
  const values = pickedValues(input, value, label, resolved);
  return input.type === Type.RadioGroup ? { value: values[0] ?? null } : { values };
}

export function formData(modal: Modal, values: FormValues, resolved: Resolved): object {
  const components = modal.components.map((it) => {
    if (it.type === Type.TextDisplay) return { type: it.type, id: it.id };
    const { type, id, custom_id } = it.component;
    const value = submitted(it, values[custom_id] ?? prefill(it.component), resolved);
    return { type: it.type, id: it.id, component: { type, id, custom_id, ...value } };
  });
  return { custom_id: modal.custom_id, components, resolved: resolved.data };
}
