import { MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import type { Message } from '../model.ts';
import { demand, Refusal } from '../refusals.ts';
import { checkLayout, text, topComponent } from './components.ts';
import { attachedAs, mediaIn } from './tree.ts';

export const snowflake = z.string().regex(/^\d{1,20}$/);

const embed = z.object({
  title: z.string().max(256).optional(),
  description: z.string().max(4096).optional(),
  color: z.int().optional(),
  fields: z
    .array(z.object({ name: z.string().max(256), value: z.string().max(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  footer: z.object({ text: text(2048) }).optional(),
  author: z.object({ name: text(256) }).optional(),
  image: z.object({ url: z.url() }).optional(),
});

const allowedMentions = z
  .object({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: z.array(snowflake).max(100).optional(),
    roles: z.array(snowflake).max(100).optional(),
    replied_user: z.boolean().optional(),
  })
  .refine(
    (it) => !(it.parse?.includes('users') && it.users?.length) && !(it.parse?.includes('roles') && it.roles?.length),
    'a kind cannot be both parsed and listed',
  );

const SETTABLE =
  MessageFlags.SuppressEmbeds |
  MessageFlags.Ephemeral |
  MessageFlags.SuppressNotifications |
  MessageFlags.IsComponentsV2;

export const messageBody = z.object({
  content: z.string().max(2000).nullish(),
  embeds: z.array(embed).max(10).nullish(),
  components: z.array(topComponent).nullish(),
  flags: z
    .int()
    .refine((flags) => (flags & ~SETTABLE) === 0, 'holds a flag that cannot be set')
    .nullish(),
  allowed_mentions: allowedMentions.nullish(),
  attachments: z.array(z.object({ id: z.coerce.string(), description: z.string().max(1024).nullish() })).nullish(),
  nonce: z.union([z.string().max(25), z.int()]).nullish(),
  enforce_nonce: z.boolean().nullish(),
  message_reference: z.object({ message_id: snowflake, fail_if_not_exists: z.boolean().optional() }).nullish(),
});

export const webhookName = text(80).refine(
  (name) => name.trim() !== '' && !/clyde|discord|[@#:]|```|^(everyone|here)$/i.test(name.trim()),
  'is a name that Discord keeps back',
);

export type Embed = z.infer<typeof embed>;
export type MessageBody = z.infer<typeof messageBody>;

export function embedTexts(it: Embed): string[] {
  const fields = (it.fields ?? []).flatMap((field) => [field.name, field.value]);
  return [it.author?.name, it.title, it.description, ...fields, it.footer?.text].filter((part) => part !== undefined);
}

/** The rules that hold for a message as a whole, whether it is new or has just been edited. */
export function checkMessage({ content, embeds, components, attachments, flags }: Message): void {
  const v2 = (flags & MessageFlags.IsComponentsV2) !== 0;
  if (attachments.length > 10) throw new Refusal('tooManyFiles');
  demand(!v2 || (!content && embeds.length === 0), 'Components V2 takes no content or embeds');
  demand(embeds.flatMap(embedTexts).join('').length <= 6000, 'embeds are over 6000 characters');
  checkLayout(components, v2);
  for (const { url } of mediaIn(components)) {
    demand(!url.startsWith('attachment://') || attachedAs(url, attachments), `${url} was not uploaded`);
  }
  const shown = components.length + embeds.length + (v2 ? 0 : attachments.length);
  if (shown === 0 && content.trim() === '') throw new Refusal('emptyMessage');
}
