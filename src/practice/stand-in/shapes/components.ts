import { ButtonStyle, ComponentType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { demand, demandUnique } from '../refusals.ts';
import { flatten } from './tree.ts';

export const text = (max: number): z.ZodString => z.string().min(1).max(max);
export const componentId = z
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .optional();
export const customId = text(100);
// biome-ignore lint/complexity/useRegexLiterals: the compiler's target is too old for the v flag in a literal
const ONE_EMOJI = new RegExp('^\\p{RGI_Emoji}$', 'v');
export const isEmoji = (name: string): boolean => ONE_EMOJI.test(name) || ONE_EMOJI.test(`${name}\uFE0F`);

const id = componentId;
const emoji = z.object({ name: z.string().refine(isEmoji, 'not an emoji') }).optional();
const media = z.object({ url: z.url({ protocol: /^(https?|attachment)$/ }).max(2048) });
const picture = { media, description: text(1024).nullish(), spoiler: z.boolean().optional() };

const button = z
  .object({
    type: z.literal(Type.Button),
    id,
    style: z.int().min(1).max(5),
    label: text(80).optional(),
    emoji,
    custom_id: customId.optional(),
    url: z.url().max(512).optional(),
    disabled: z.boolean().optional(),
  })
  .refine((it) => it.label || it.emoji, 'a button needs a label or an emoji')
  .refine(
    (it) => (it.style === ButtonStyle.Link ? it.url && !it.custom_id : it.custom_id && !it.url),
    'a link button takes a url, and any other a custom_id',
  );

export const option = z.object({
  label: text(100),
  value: text(100),
  description: z.string().max(100).optional(),
  emoji,
  default: z.boolean().optional(),
});

const picking = {
  id,
  custom_id: customId,
  placeholder: z.string().max(150).optional(),
  min_values: z.int().min(0).max(25).optional(),
  max_values: z.int().min(1).max(25).optional(),
  required: z.boolean().optional(),
  disabled: z.boolean().optional(),
};

export const stringSelect = z
  .object({ type: z.literal(Type.StringSelect), ...picking, options: z.array(option).min(1).max(25) })
  .refine((it) => (it.max_values ?? 1) <= it.options.length, 'max_values is above the number of options');

export const entitySelect = z.object({
  type: z.literal([Type.UserSelect, Type.RoleSelect, Type.MentionableSelect, Type.ChannelSelect]),
  ...picking,
  channel_types: z.array(z.int()).optional(),
  default_values: z.array(z.object({ id: z.string(), type: z.enum(['user', 'role', 'channel']) })).optional(),
});

export const textDisplay = z.object({
  type: z.literal(Type.TextDisplay),
  id,
  content: text(4000).regex(/\S/, 'is blank'),
});

const row = z
  .object({
    type: z.literal(Type.ActionRow),
    id,
    components: z
      .array(z.discriminatedUnion('type', [button, stringSelect, entitySelect]))
      .min(1)
      .max(5),
  })
  .refine(
    (it) => it.components.length === 1 || it.components.every((child) => child.type === Type.Button),
    'a select fills its row',
  );

const thumbnail = z.object({ type: z.literal(Type.Thumbnail), id, ...picture });

const blocks = [
  row,
  textDisplay,
  z.object({
    type: z.literal(Type.Section),
    id,
    components: z.array(textDisplay).min(1).max(3),
    accessory: z.discriminatedUnion('type', [button, thumbnail]),
  }),
  z.object({ type: z.literal(Type.MediaGallery), id, items: z.array(z.object(picture)).min(1).max(10) }),
  z.object({
    type: z.literal(Type.File),
    id,
    file: z.object({ url: z.string().startsWith('attachment://') }),
    spoiler: z.boolean().optional(),
  }),
  z.object({
    type: z.literal(Type.Separator),
    id,
    divider: z.boolean().optional(),
    spacing: z.literal([1, 2]).optional(),
  }),
] as const;

const container = z.object({
  type: z.literal(Type.Container),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler: z.boolean().optional(),
  components: z.array(z.discriminatedUnion('type', blocks)).min(1),
});

export const topComponent = z.discriminatedUnion('type', [...blocks, container]);

export type Button = z.infer<typeof button>;
export type Option = z.infer<typeof option>;
export type Select = z.infer<typeof stringSelect | typeof entitySelect>;
export type Component = z.infer<typeof topComponent | typeof thumbnail> | Button | Select;

export function checkOptions(options: Option[], most: number): void {
  demandUnique(
    options.map((it) => it.value),
    'option values',
  );
  demand(options.filter((it) => it.default).length <= most, 'more defaults than may be picked');
}

export function checkSelect(select: Select): void {
  demand((select.min_values ?? 1) <= (select.max_values ?? 1), 'min_values is above max_values');
  if ('options' in select) checkOptions(select.options, select.max_values ?? 1);
}

/** Refuses repeated ids, then numbers the components that came without one, as Discord does. */
export function identify(all: { id?: number; custom_id?: string }[]): void {
  const ids = all.map((it) => it.id || undefined);
  demandUnique(ids, 'component ids');
  demandUnique(
    all.map((it) => it.custom_id),
    'custom ids',
  );
  let next = 1;
  for (const component of all.filter((it) => !it.id)) {
    while (ids.includes(next)) next++;
    component.id = next++;
  }
}

export function checkLayout(components: Component[], v2: boolean): void {
  const all = flatten(components);
  identify(all);
  for (const it of all) if ('custom_id' in it && it.type !== Type.Button) checkSelect(it);
  if (v2) {
    const length = all.reduce((sum, it) => sum + (it.type === Type.TextDisplay ? it.content.length : 0), 0);
    demand(all.length <= 40, `${all.length} components, where 40 is the most`);
    demand(length <= 4000, `${length} characters of text, where 4000 is the most`);
  } else {
    demand(
      components.every((it) => it.type === Type.ActionRow),
      'only rows are allowed without the Components V2 flag',
    );
    demand(components.length <= 5, 'more than 5 rows');
  }
}
