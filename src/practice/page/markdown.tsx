import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { type Node, parseMarkdown } from '../../discord-markdown.ts';
import { type Seat, useSeat } from './seat.ts';
import { formatTime, fromNow } from './time.ts';

const TAGS = {
  strong: 'strong',
  em: 'em',
  underline: 'u',
  strikethrough: 's',
  inlineCode: 'code',
  codeBlock: 'pre',
  blockQuote: 'blockquote',
} as const;

function Spoiler({ children }: { children: ComponentChildren }): VNode {
  const [shown, setShown] = useState(false);
  if (shown) return <span class="spoiler">{children}</span>;
  return (
    <button type="button" class="spoiler" onClick={() => setShown(true)}>
      Show spoiler
    </button>
  );
}

export function ExternalLink(props: { href?: string; class?: string; children: ComponentChildren }): VNode {
  const href = /^https?:\/\//i.test(props.href ?? '') ? props.href : undefined;
  return <a {...props} href={href} target="_blank" rel="noreferrer" />;
}

function mention(text: string, onClick?: () => void): VNode {
  if (!onClick) return <span class="mention">{text}</span>;
  return (
    <button type="button" class="mention" onClick={onClick}>
      {text}
    </button>
  );
}

function draw(node: Node, seat: Seat): ComponentChildren {
  const { view } = seat;
  const inner = Array.isArray(node.content) ? node.content.map((it) => draw(it, seat)) : node.content;
  switch (node.type) {
    case 'br':
      return '\n';
    case 'heading':
      return <div class={`h${node.level}`}>{inner}</div>;
    case 'subtext':
      return <div class="subtext">{inner}</div>;
    case 'item':
      return (
        <div class="item" data-marker={node.marker}>
          {inner}
        </div>
      );
    case 'spoiler':
      return <Spoiler>{inner}</Spoiler>;
    case 'link':
    case 'url':
    case 'autolink': {
      const [, channel] = /\/channels\/[^/]+\/(\d+)/.exec(node.target ?? '') ?? [];
      const here = view.channels.find((it) => it.id === channel);
      if (!here) return <ExternalLink href={node.target}>{inner}</ExternalLink>;
      return (
        <button type="button" class="link" onClick={() => follow(seat, here.id, node.target?.split('/').at(-1))}>
          {inner}
        </button>
      );
    }
    case 'user':
      return mention(`@${view.people.find((it) => it.id === node.id)?.name ?? 'unknown-user'}`);
    case 'channel': {
      const channel = view.channels.find((it) => it.id === node.id);
      return mention(`#${channel?.name ?? 'unknown'}`, channel && (() => seat.go({ channel: channel.id })));
    }
    case 'role':
    case 'everyone':
    case 'here':
      return mention(`@${node.type}`);
    case 'slashCommand':
      return mention(`/${node.fullName}`, () => seat.pickCommand(node.fullName ?? ''));
    case 'timestamp': {
      const time = Number(node.timestamp) * 1000;
      const text = node.format === 'R' ? fromNow(time, view.now) : formatTime(time, node.format ?? 'f');
      return <time title={formatTime(time, 'F')}>{text}</time>;
    }
    default: {
      const Tag = TAGS[node.type as keyof typeof TAGS];
      return Tag ? <Tag>{inner}</Tag> : (inner ?? node.name);
    }
  }
}

/** A link to a message of the practice table stays on the page. */
function follow(seat: Seat, channel: string, messageId = ''): void {
  if (channel !== seat.view.channel.id) seat.go({ channel });
  else document.querySelector(`.log [data-id="${CSS.escape(messageId)}"]`)?.scrollIntoView();
}

export function Markdown({ source }: { source: string }): VNode {
  const seat = useSeat();
  const nodes = useMemo(() => parseMarkdown(source), [source]);
  return <div class="markdown">{nodes.map((it) => draw(it, seat))}</div>;
}
