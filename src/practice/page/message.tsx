import { ComponentType } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Deed } from '../deeds.ts';
import type { MessageView } from '../view.ts';
import { Avatar } from './avatar.tsx';
import { Attachment, Part } from './components.tsx';
import { perform } from './connection.ts';
import { TextDialog } from './dialog.tsx';
import { Markdown } from './markdown.tsx';
import { useSeat } from './seat.ts';
import { formatTime } from './time.ts';

const QUICK_REACTIONS = ['👍', '👎', '❤️', '😂', '😮', '🎲'];

type Props = { message: MessageView };

function Menu({ message, onClose }: Props & { onClose(): void }): VNode {
  const { view, act } = useSeat();
  const [editing, setEditing] = useState(false);
  const item = (label: string, deed: Deed): VNode => (
    <button key={label} type="button" onClick={() => act(deed).then(onClose)}>
      {label}
    </button>
  );
  const edit = async (text: string): Promise<string | undefined> => {
    const { problem } = await perform(view, { kind: 'edit', message: message.id, text });
    if (!problem) onClose();
    return problem;
  };
  return (
    <fieldset class="menu" aria-label="Message actions" onKeyDown={(event) => event.key === 'Escape' && onClose()}>
      {QUICK_REACTIONS.map((emoji) => item(emoji, { kind: 'react', message: message.id, emoji }))}
      {view.menus.map((command) => item(command, { kind: 'menu', message: message.id, command }))}
      {message.author.id === view.me.id && (
        <>
          <button type="button" onClick={() => setEditing(true)}>
            Edit
          </button>
          {item('Delete', { kind: 'delete', message: message.id })}
        </>
      )}
      {editing && (
        <TextDialog
          title="Edit message"
          label="Message"
          most={2000}
          initial={message.content}
          onSubmit={edit}
          onClose={onClose}
        />
      )}
    </fieldset>
  );
}

function Reactions({ message }: Props): VNode {
  const { act } = useSeat();
  return (
    <div class="reactions">
      {message.reactions.map(({ emoji, names, mine }) => (
        <button
          key={emoji}
          type="button"
          title={names.join(', ')}
          aria-pressed={mine}
          onClick={() => act({ kind: mine ? 'unreact' : 'react', message: message.id, emoji })}
        >
          {emoji} {names.length}
        </button>
      ))}
    </div>
  );
}

export function Message({ message }: Props): VNode {
  const { act } = useSeat();
  const [showsMenu, setShowsMenu] = useState(false);
  const { author, components } = message;
  // With Components V2, a file shows only where a component points to it.
  const loose = components.every((it) => it.type === ComponentType.ActionRow) ? message.files : [];
  return (
    <article
      class={`message ${message.private ? 'private' : ''} ${message.pingsMe ? 'pings' : ''}`}
      data-id={message.id}
    >
      {message.context && <p class="context">{message.context}</p>}
      <Avatar name={author.name} url={author.avatarUrl} />
      <div class="byline">
        <strong>{author.name}</strong> {author.bot && <span class="tag">bot</span>}{' '}
        <time title={formatTime(message.at, 'F')}>{formatTime(message.at, 'sent')}</time>{' '}
        {message.edited && <small>(edited)</small>}
        {!message.private && (
          <button
            type="button"
            class="more"
            aria-label="Message actions"
            aria-expanded={showsMenu}
            onClick={() => setShowsMenu(!showsMenu)}
          >
            ⋯
          </button>
        )}
      </div>
      <div class="body stack">
        {showsMenu && <Menu message={message} onClose={() => setShowsMenu(false)} />}
        {message.thinking && <p class="subtext">{author.name} is thinking…</p>}
        {message.content && <Markdown source={message.content} />}
        {loose.map((file) => (
          <Attachment key={file.id} file={file} />
        ))}
        {components.map((part) => (
          <Part key={part.id} part={part} message={message} />
        ))}
        {message.reactions.length > 0 && <Reactions message={message} />}
        {message.private && (
          <p class="subtext">
            Only you can see this ·{' '}
            <button type="button" class="link" onClick={() => act({ kind: 'delete', message: message.id })}>
              Dismiss
            </button>
          </p>
        )}
      </div>
    </article>
  );
}
