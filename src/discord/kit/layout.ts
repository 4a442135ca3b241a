import type { RawFile } from '@discordjs/rest';
import {
  type APIButtonComponent,
  type APIComponentInContainer,
  type APIContainerComponent,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  MessageFlags,
} from 'discord-api-types/v10';
import { clip } from '../../engine/text.ts';
import type { Address, Button, Card, Cards, Choice, File, Picture, Select, Tone } from './card.ts';
import { customId } from './control.ts';
import { isSomething, Md, pingsOf } from './markdown.ts';

const MAX_TEXT = 4000;
const MAX_COMPONENTS = 40;
const MAX_FILES = 10;

const ACCENTS: Record<Tone, number> = {
  plain: 0x7d8aa5,
  ask: 0x4f8ff7,
  good: 0x3fb27f,
  mixed: 0xe3a53c,
  bad: 0xe0565b,
  secret: 0x9b72e8,
};

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

export interface Message {
  body: {
    flags: number;
    components: APIContainerComponent[];
    allowed_mentions: { parse: []; users: string[] };
    attachments: { id: number; filename: string }[];
  };
  files: RawFile[];
}

/** A component, and what it takes out of a message's limits. */
interface Block {
  component: APIComponentInContainer;
  count: number;
  text: string;
  file: File | undefined;
}

function block(component: APIComponentInContainer, count: number, text = '', file?: File): Block {
  return { component, count, text, file };
}

export function cardsIn(cards: Cards): Card[] {
  return (Array.isArray(cards) ? cards : [cards]).filter(isSomething);
}

export function selectOptions(choices: readonly Choice[]): APISelectMenuOption[] {
  return choices.map(({ value, label, description, chosen }) => ({
    value,
    label: clip(label, 100),
    ...(description && { description: clip(description, 100) }),
    ...(chosen && { default: true }),
  }));
}

/** Frames cards as messages within Discord's limits. What does not fit one message runs on into the next. */
export function layout(cards: Cards, campaignId: number): Message[] {
  const messages: Message[] = [];
  const idOf = distinctIds(campaignId);
  let room = { text: 0, count: 0 };

  for (const card of cardsIn(cards)) {
    const pings = pingsOf([...recordOf(card), card.next]);
    let container: APIContainerComponent | undefined;
    const blocks = blocksOf(card, idOf);
    // A card with too many components for the room left starts a message, so that its buttons stay with its text.
    if (componentsIn(blocks) + 1 >= room.count) room.count = 0;
    for (const { component, count, text, file } of blocks) {
      let message = messages.at(-1);
      // One is kept back for the container and one character for a line break.
      if (!message || text.length >= room.text || count >= room.count || message.files.length === MAX_FILES) {
        trimQuote(container?.components.at(-1));
        message = emptyMessage();
        messages.push(message);
        room = { text: MAX_TEXT, count: MAX_COMPONENTS };
        container = undefined;
      }
      if (!container) {
        container = { type: ComponentType.Container, accent_color: ACCENTS[card.tone ?? 'plain'], components: [] };
        message.body.components.push(container);
        room.count--;
      }
      const last = container.components.at(-1);
      if (component.type === ComponentType.TextDisplay && last?.type === ComponentType.TextDisplay) {
        last.content += `\n${text}`;
      } else {
        if (component.type === ComponentType.TextDisplay && !text.trim()) continue;
        container.components.push(component);
        room.count -= count;
      }
      room.text -= text.length + 1;
      const { users } = message.body.allowed_mentions;
      for (const id of pings) if (text.includes(`<@${id}>`) && !users.includes(id)) users.push(id);
      if (file) {
        message.body.attachments.push({ id: message.files.length, filename: file.name });
        message.files.push({ name: file.name, data: file.bytes });
      }
    }
  }
  return messages;
}

/** For a card that is edited in place, which has one message to live in. `more` shows the lines that are left out. */
export function layoutAsOne(card: Card, campaignId: number, more: Button): Message | undefined {
  let messages = layout(card, campaignId);
  const lines = (card.lines ?? []).filter(isSomething);
  for (let kept = lines.length - 1; messages.length > 1 && kept >= 0; kept--) {
    const shorter = [...lines.slice(0, kept), new Md('…')];
    messages = layout({ ...card, lines: shorter, buttons: [...(card.buttons ?? []), more] }, campaignId);
  }
  return messages[0];
}

/** The title and lines, without their buttons. */
export function recordOf({ title, lines = [] }: Card): Md[] {
  return [title, ...lines].filter(isSomething).map((line) => (line instanceof Md ? line : line.text));
}

/** Discord trims a text's end, and a quote's empty line without its space shows as a bare “>”. */
function trimQuote(last: APIComponentInContainer | undefined): void {
  if (last?.type === ComponentType.TextDisplay) last.content = last.content.replace(/(?:\n> +)+$/, '');
}

/** Lines that follow one another share a component. */
function componentsIn(blocks: readonly Block[]): number {
  const isText = (block?: Block): boolean => block?.component.type === ComponentType.TextDisplay;
  return blocks.reduce((sum, block, at) => sum + (isText(block) && isText(blocks[at - 1]) ? 0 : block.count), 0);
}

function emptyMessage(): Message {
  const allowed_mentions: Message['body']['allowed_mentions'] = { parse: [], users: [] };
  return { body: { flags: MessageFlags.IsComponentsV2, components: [], allowed_mentions, attachments: [] }, files: [] };
}

type IdOf = (address: Address) => string;

/** Two cards in a message may carry the same button, but Discord refuses the same id twice. */
function distinctIds(campaignId: number): IdOf {
  const used: string[] = [];
  return (address) => {
    const id = customId(address, campaignId);
    const distinct = used.includes(id) ? `${id}#${used.length}` : id;
    used.push(distinct);
    return distinct;
  };
}

function blocksOf(card: Card, idOf: IdOf): Block[] {
  const { title, portrait, picture, file, next, lines = [], selects = [] } = card;
  const blocks: Block[] = [];
  const write = (text: string): void => {
    for (const content of text.includes('\n') ? text.split('\n') : [text]) {
      blocks.push(block({ type: ComponentType.TextDisplay, content }, 1, content));
    }
  };

  const heading = title && `### ${title.text}`;
  if (heading && portrait) {
    blocks.push(sectionOf(heading, { type: ComponentType.Thumbnail, ...mediaOf(portrait) }, portrait));
  } else if (heading) write(heading);
  for (const line of lines) {
    if (!line) continue;
    if (line instanceof Md) write(line.text);
    else if (line.button) blocks.push(sectionOf(line.text.text, buttonOf(line.button, idOf)));
    else write(line.text.text);
  }
  if (picture) blocks.push(block({ type: ComponentType.MediaGallery, items: [mediaOf(picture)] }, 1, '', picture));
  if (file) blocks.push(block({ type: ComponentType.File, file: { url: `attachment://${file.name}` } }, 1, '', file));
  if (next) write(next.text);

  for (const select of selects) if (select && select.choices.length > 0) blocks.push(selectOf(select, idOf));
  const buttons: APIButtonComponent[] = [];
  for (const button of card.buttons ?? []) if (button) buttons.push(buttonOf(button, idOf));
  for (let first = 0; first < buttons.length; first += 5) {
    const components = buttons.slice(first, first + 5);
    blocks.push(block({ type: ComponentType.ActionRow, components }, components.length + 1));
  }
  return blocks;
}

function sectionOf(
  text: string,
  accessory: (APIComponentInContainer & { type: ComponentType.Section })['accessory'],
  file?: File,
): Block {
  const components = [{ type: ComponentType.TextDisplay, content: text } as const];
  return block({ type: ComponentType.Section, components, accessory }, 3, text, file);
}

function mediaOf({ name, alt }: Picture): { media: { url: string }; description: string } {
  return { media: { url: `attachment://${name}` }, description: clip(alt, 1024) };
}

function buttonOf(button: Button, idOf: IdOf): APIButtonComponent {
  const label = clip(button.label, 80);
  if ('url' in button) return { type: ComponentType.Button, label, style: ButtonStyle.Link, url: button.url };
  return { type: ComponentType.Button, label, style: STYLES[button.style], custom_id: idOf(button.address) };
}

function selectOf({ placeholder, address, choices, min = 1, max = 1 }: Select, idOf: IdOf): Block {
  const select = {
    type: ComponentType.StringSelect,
    custom_id: idOf(address),
    placeholder: clip(placeholder, 150),
    options: selectOptions(choices),
    min_values: min,
    max_values: Math.min(max, choices.length),
  } as const;
  return block({ type: ComponentType.ActionRow, components: [select] }, 2);
}
