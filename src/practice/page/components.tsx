import { ComponentType as Type } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Button, Component, Select } from '../stand-in/shapes/components.ts';
import { prefill } from '../stand-in/shapes/fields.ts';
import { attachedAs } from '../stand-in/shapes/tree.ts';
import type { MessageView } from '../view.ts';
import { localAddress } from './avatar.tsx';
import { ExternalLink, Markdown } from './markdown.tsx';
import { Picker } from './picker.tsx';
import { useSeat } from './seat.ts';

const STYLES = ['', 'primary', 'secondary', 'success', 'danger'];

type Props<Part> = { part: Part; message: MessageView };

function MessageButton({ part, message }: Props<Button>): VNode {
  const { act } = useSeat();
  const [busy, setBusy] = useState(false);
  const label = [part.emoji?.name, part.label].filter(Boolean).join(' ');
  const control = part.custom_id;
  if (!control) {
    return (
      <ExternalLink class="button secondary" href={part.url}>
        {label} ↗
      </ExternalLink>
    );
  }
  const press = async (): Promise<void> => {
    setBusy(true);
    await act({ kind: 'press', message: message.id, control });
    setBusy(false);
  };
  return (
    <button
      type="button"
      class={`button ${STYLES[part.style]}`}
      disabled={part.disabled}
      aria-busy={busy}
      onClick={press}
    >
      {label}
    </button>
  );
}

function MessageSelect({ part, message }: Props<Select>): VNode {
  const { act } = useSeat();
  const [picks, setPicks] = useState<string[]>();
  const send = async (final: string[]): Promise<void> => {
    await act({ kind: 'choose', message: message.id, control: part.custom_id, picks: final });
    setPicks(undefined);
  };
  return <Picker select={part} picks={picks ?? (prefill(part) as string[])} onChange={setPicks} onDone={send} />;
}

function Picture({ part, message }: Props<{ media: { url: string }; description?: string | null }>): VNode {
  const file = attachedAs(part.media.url, message.files);
  const address = file ? `/files/${file.id}` : localAddress(part.media.url);
  const alt = part.description ?? file?.description ?? 'A picture';
  return address ? <img class="picture" src={address} alt={alt} /> : <span class="subtext">{alt} (not loaded)</span>;
}

export function Attachment({ file }: { file: MessageView['files'][number] }): VNode {
  if (file.isImage) return <img class="picture" src={`/files/${file.id}`} alt={file.description ?? file.name} />;
  return (
    <a class="file" href={`/files/${file.id}`} download={file.name}>
      {file.name} <small>{Math.ceil(file.size / 1024)} KB</small>
    </a>
  );
}

export function Part({ part, message }: Props<Component>): VNode | null {
  const inner = 'components' in part && part.components.map((it) => <Part key={it.id} part={it} message={message} />);
  switch (part.type) {
    case Type.Container: {
      const accent = part.accent_color?.toString(16).padStart(6, '0');
      return (
        <div class="card" style={accent && { borderLeft: `4px solid #${accent}` }}>
          {inner}
        </div>
      );
    }
    case Type.ActionRow:
      return <div class="row">{inner}</div>;
    case Type.Section:
      return (
        <div class="section">
          <div class="stack">{inner}</div>
          <Part part={part.accessory} message={message} />
        </div>
      );
    case Type.TextDisplay:
      return <Markdown source={part.content} />;
    case Type.Separator:
      return <hr class={`spacing-${part.spacing ?? 1} ${part.divider === false ? 'blank' : ''}`} />;
    case Type.Thumbnail:
      return <Picture part={part} message={message} />;
    case Type.MediaGallery:
      return (
        <div class="gallery">
          {part.items.map((it) => (
            <Picture key={it.media.url} part={it} message={message} />
          ))}
        </div>
      );
    case Type.File: {
      const file = attachedAs(part.file.url, message.files);
      return file ? <Attachment file={{ ...file, isImage: false }} /> : null;
    }
    case Type.Button:
      return <MessageButton part={part} message={message} />;
    default:
      return <MessageSelect part={part} message={message} />;
  }
}
