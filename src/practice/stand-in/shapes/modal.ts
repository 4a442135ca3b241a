import { ComponentType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { demand, parseBody } from '../refusals.ts';
import {
  checkOptions,
  checkSelect,
  customId,
  entitySelect,
  componentId as id,
  identify,
  option,
  stringSelect,
  text,
  textDisplay,
} from './components.ts';
import { labelsIn } from './fields.ts';

const field = { id, custom_id: customId, required: z.boolean().optional() };
const upToTen = { min_values: z.int().min(0).max(10).optional(), max_values: z.int().min(1).max(10).optional() };

const input = z.discriminatedUnion('type', [
  z.object({
    type: z.literal(Type.TextInput),
    ...field,
    style: z.literal([1, 2]),
    label: z.never('a text input inside a Label has no label of its own').optional(),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  }),
  stringSelect,
  entitySelect,
  z.object({
    type: z.literal(Type.FileUpload),
    ...field,
    ...upToTen,
    file_types: z.array(z.string()).max(10).optional(),
  }),
  z.object({ type: z.literal(Type.RadioGroup), ...field, options: z.array(option).min(2).max(10) }),
  z.object({ type: z.literal(Type.CheckboxGroup), ...field, ...upToTen, options: z.array(option).min(1).max(10) }),
  z.object({
    type: z.literal(Type.Checkbox),
    ...field,
    required: z.literal(false, 'a checkbox cannot be required').optional(),
    default: z.boolean().optional(),
  }),
]);

const label = z.object({
  type: z.literal(Type.Label),
  id,
  label: text(45),
  description: text(100).optional(),
  component: input,
});

const modal = z.object({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5),
});

export type Input = z.infer<typeof input>;
export type Label = z.infer<typeof label>;
export type Modal = z.infer<typeof modal>;

function checkInput(it: Input): void {
  demand(!('disabled' in it && it.disabled), 'nothing in a modal may be disabled');
  demand(!('min_values' in it && it.min_values === 0) || it.required === false, 'min_values 0 needs required false');
  switch (it.type) {
    case Type.TextInput:
      demand((it.min_length ?? 0) <= (it.max_length ?? 4000), 'min_length is above max_length');
      demand((it.value?.length ?? 0) <= (it.max_length ?? 4000), 'the prefill is longer than max_length');
      demand(!it.value || it.value.length >= (it.min_length ?? 0), 'the prefill is shorter than min_length');
      break;
    case Type.RadioGroup:
      checkOptions(it.options, 1);
      break;
    case Type.CheckboxGroup:
      demand((it.max_values ?? 1) <= it.options.length, 'max_values is above the number of options');
      checkOptions(it.options, it.max_values ?? it.options.length);
      break;
    case Type.Checkbox:
    case Type.FileUpload:
      break;
    default:
      checkSelect(it);
  }
}

export function parseModal(body: unknown): Modal {
  const parsed = parseBody(modal, body);
  const inputs = labelsIn(parsed).map((it) => it.component);
  identify([...parsed.components, ...inputs]);
  for (const it of inputs) checkInput(it);
  return parsed;
}
