import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { CommandView } from '../view.ts';
import { encode } from './connection.ts';
import { channelTitle } from './navigation.tsx';
import { useSeat } from './seat.ts';
import { Suggest } from './suggest.tsx';

interface ComposerProps {
  focused: boolean;
  onPick(picked: { name: string; typed?: string }): void;
}

function matching(commands: CommandView[], text: string): CommandView[] {
  if (!text.startsWith('/')) return [];
  const typed = text.slice(1).toLowerCase();
  const rank = ({ name }: CommandView): number => (name === typed ? 0 : name.startsWith(typed) ? 1 : 2);
  const fits = ({ name }: CommandView): boolean => name.includes(typed) || typed.startsWith(`${name} `);
  return commands.filter(fits).sort((a, b) => rank(a) - rank(b));
}

export function Composer({ focused, onPick }: ComposerProps): VNode {
  const { view, act } = useSeat();
  const [text, setText] = useState('');
  const [files, setFiles] = useState<File[]>([]);
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (focused && box.current?.focus()), [focused]);
  const commands = matching(view.commands, text);

  const pick = (index: number): void => {
    const name = commands[index]?.name ?? '';
    // What follows a command's whole name goes into its first option.
    onPick({ name, typed: text.toLowerCase().startsWith(`/${name} `) ? text.slice(name.length + 2) : undefined });
  };
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (commands.length > 0) return pick(0);
    if (text.trim() === '' && files.length === 0) return;
    const { problem } = await act({ kind: 'post', text, files: await Promise.all(files.map(encode)) });
    if (problem) return;
    setText((now) => (now === text ? '' : now));
    setFiles([]);
  };
  const browse = (): void => {
    setText('/');
    box.current?.focus();
  };

  return (
    <form class="composer" onSubmit={send}>
      {files.length > 0 && (
        <button type="button" class="attached link" onClick={() => setFiles([])}>
          Remove {files.map((it) => it.name).join(', ')}
        </button>
      )}
      <button type="button" class="round" aria-label="Attach files" onClick={() => chooser.current?.click()}>
        +
      </button>
      <input
        type="file"
        hidden
        multiple
        ref={chooser}
        onChange={(event) => {
          setFiles([...(event.currentTarget.files ?? [])]);
          event.currentTarget.value = '';
        }}
      />
      <button type="button" class="round" aria-label="Commands" onClick={browse}>
        /
      </button>
      <Suggest
        eager
        box={box}
        label={`Message ${channelTitle(view.channel)}`}
        placeholder="Write, or type /"
        value={text}
        suggestions={commands.map(({ name, description }) => ({ name: `/${name}`, description }))}
        onInput={setText}
        onPick={pick}
      />
      <button type="submit" class="button primary">
        Send
      </button>
    </form>
  );
}
