import { ComponentType } from 'discord-api-types/v10';
import { type Node, parseMarkdown } from '../../src/discord-markdown.ts';
import type { Message } from '../../src/practice/stand-in/model.ts';
import { isRequired, labelsIn, prefill } from '../../src/practice/stand-in/shapes/fields.ts';
import { embedTexts } from '../../src/practice/stand-in/shapes/message.ts';
import type { Modal } from '../../src/practice/stand-in/shapes/modal.ts';
import { buttonsIn, selectsIn, textsIn } from '../../src/practice/stand-in/shapes/tree.ts';
import type { World } from '../../src/practice/stand-in/world.ts';

const LINES = ['heading', 'subtext', 'item'];

function plain(world: World, nodes: Node[] | string = ''): string {
  if (typeof nodes === 'string') return nodes;
  const piece = (node: Node) => {
    if (node.type === 'br') return '\n';
    if (node.type === 'user') return `@${world.state.users.get(node.id)?.name ?? 'unknown-user'}`;
    if (node.type === 'channel') return `#${world.state.channels.get(node.id)?.name ?? 'unknown'}`;
    if (node.type === 'everyone' || node.type === 'here') return `@${node.type}`;
    if (node.type === 'slashCommand') return `/${node.fullName}`;
    if (node.type === 'timestamp') return `${new Date(Number(node.timestamp) * 1000).toISOString().slice(0, 16)}Z`;
    const inner = node.name ?? plain(world, node.content);
    return LINES.includes(node.type) ? `${node.marker ? `${node.marker} ` : ''}${inner}\n` : inner;
  };
  return nodes.map(piece).join('');
}

/** Markdown as a reader sees it: no marks or escapes, one kind of space, mentions as @Name, times as 2027-03-01T12:00Z. */
const rendered = (world: World, markdown: string[]) =>
  markdown
    .map((it) => plain(world, parseMarkdown(it)).trimEnd())
    .join('\n')
    .replaceAll('\u00a0', ' ');

export function readMessage(world: World, message: Message) {
  const markdown = [...textsIn(message), ...message.embeds.flatMap(embedTexts)];
  return {
    id: message.id,
    channelId: message.channelId,
    author: message.webhook?.name ?? world.user(message.authorId).name,
    avatarUrl: message.webhook?.avatarUrl,
    /** Whom the "used /command" line above a response names. */
    caller: message.interaction && world.user(message.interaction.userId).name,
    text: rendered(world, markdown),
    raw: markdown.join('\n'),
    private: message.onlyFor !== undefined,
    pinned: world.state.channels.get(message.channelId)?.pins.has(message.id) ?? false,
    buttons: buttonsIn(message.components)
      .filter((it) => !it.disabled)
      .map((it) => it.label ?? it.emoji.name),
    selects: selectsIn(message.components).map((it) => ({
      placeholder: it.placeholder,
      options: 'options' in it ? it.options.map((option) => option.label) : [],
    })),
    pinged: message.pinged.map((id) => world.user(id).name),
    reactions: Object.fromEntries(
      [...message.reactions].map(([emoji, all]) => [emoji, all.map((it) => world.user(it.userId).name)]),
    ),
    files: message.attachments.map(({ name, contentType, description, bytes }) => ({
      name,
      contentType,
      description,
      bytes: Buffer.from(bytes),
      get text() {
        return Buffer.from(bytes).toString();
      },
    })),
    components: message.components,
  };
}

export type Shown = ReturnType<typeof readMessage>;

/** All that a message gives away, its custom ids and files included. */
export function everythingIn(world: World, message: Message) {
  const { author, text, buttons, files } = readMessage(world, message);
  const controls = [...buttonsIn(message.components), ...selectsIn(message.components)];
  const unseen = controls.flatMap((it) => [
    it.custom_id ?? it.url,
    it.placeholder,
    ...(it.options ?? []).flatMap((option) => [option.label, option.description, option.value]),
  ]);
  const attached = files.flatMap((it) => [it.name, it.description, it.contentType.startsWith('image/') ? '' : it.text]);
  return [author, text, ...buttons, ...unseen, ...attached].filter(Boolean).join('\n');
}

export function readForm(world: World, modal: Modal) {
  const fields = labelsIn(modal).map(({ label, description, component }) => {
    const options = 'options' in component ? component.options : [];
    const value = prefill(component);
    return {
      label,
      description,
      placeholder: component.placeholder,
      required: isRequired(component),
      options: options.map((it) => it.label),
      hints: options.flatMap((it) => it.description ?? []),
      /** The prefill: text, a tick, or the labels picked. */
      value: options.length > 0 ? options.filter((it) => it.default).map((it) => it.label) : value,
    };
  });
  const notes = modal.components.flatMap((it) => (it.type === ComponentType.TextDisplay ? [it.content] : []));
  const words = fields.flatMap((it) =>
    [it.label, it.description, it.placeholder, it.options, it.hints, it.value].flat(),
  );
  const text = [modal.title, rendered(world, notes), ...words].filter((it) => it && it !== true).join('\n');
  return { title: modal.title, fields, text };
}
