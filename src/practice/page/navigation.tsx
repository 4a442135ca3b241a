import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ChannelView } from '../view.ts';
import { Avatar } from './avatar.tsx';
import { perform } from './connection.ts';
import { TextDialog } from './dialog.tsx';
import { useSeat } from './seat.ts';

export function channelTitle({ kind, name }: ChannelView): string {
  return { channel: `#${name}`, thread: `↳ ${name}`, dm: `DM with ${name}` }[kind];
}

function Pings({ count }: { count: number }): VNode | null {
  if (count === 0) return null;
  return (
    <span class="badge">
      {count}
      <span class="unseen"> unread</span>
    </span>
  );
}

export function Seats(): VNode {
  const { view, go } = useSeat();
  // Each seat has a DM of its own, so another seat's would be the wrong one to stay in.
  const channel = view.channel.kind === 'dm' ? undefined : view.channel.id;
  return (
    <fieldset class="seats">
      <legend>Seats</legend>
      {view.seats.map(({ id, name, role, pings }) => (
        <button key={id} type="button" aria-pressed={id === view.me.id} onClick={() => go({ seat: id, channel })}>
          <Avatar name={name} />
          <span class="name">{name}</span> <span class="role">{role}</span>
          <Pings count={pings} />
        </button>
      ))}
    </fieldset>
  );
}

export function Channels(): VNode {
  const { view, go } = useSeat();
  const [naming, setNaming] = useState(false);
  const startThread = async (name: string): Promise<string | undefined> => {
    const { problem, channel } = await perform(view, { kind: 'start-thread', name });
    if (channel) {
      setNaming(false);
      go({ channel });
    }
    return problem;
  };
  return (
    <fieldset class="channels">
      <legend>Channels</legend>
      {view.channels.map((it) => (
        <button
          key={it.id}
          type="button"
          class={it.kind}
          aria-pressed={it.id === view.channel.id}
          onClick={() => go({ channel: it.id })}
        >
          <span class="name">{channelTitle(it)}</span>
          <Pings count={it.pings} />
        </button>
      ))}
      {view.channel.kind !== 'dm' && (
        <button type="button" onClick={() => setNaming(true)}>
          + New thread
        </button>
      )}
      {naming && (
        <TextDialog
          title="New thread"
          label="Name"
          most={100}
          onSubmit={startThread}
          onClose={() => setNaming(false)}
        />
      )}
    </fieldset>
  );
}
