import { ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { FileToSend } from '../deeds.ts';
import type { Choice, CommandOption } from '../stand-in/shapes/commands.ts';
import type { CommandView, View } from '../view.ts';
import { encode, perform } from './connection.ts';
import { entities } from './picker.tsx';
import { useSeat } from './seat.ts';
import { Suggest } from './suggest.tsx';

type Value = string | number | boolean | FileToSend;

/** What is shown in an option's box, and what is sent for it. They differ once a suggestion is taken. */
interface Entry {
  text: string;
  value: Value;
}

function fixedChoices(option: CommandOption, view: View): { name: string; value: Value }[] | undefined {
  if (option.choices?.length) return option.choices;
  if (option.type === Type.Boolean) return [true, false].map((value) => ({ name: value ? 'True' : 'False', value }));
  if (![Type.User, Type.Mentionable, Type.Channel].includes(option.type)) return undefined;
  return entities(view, option.type === Type.Channel ? 'channels' : 'people').map((it) => ({ ...it, name: it.label }));
}

function typedEntry(option: CommandOption, text: string): Entry | undefined {
  const numeric = option.type !== Type.String && Number.isFinite(Number(text));
  return text === '' ? undefined : { text, value: numeric ? Number(text) : text };
}

interface OptionProps {
  option: CommandOption;
  entry?: Entry;
  onChange(entry?: Entry): void;
  complete(text: string): Promise<Choice[]>;
}

function OptionBox({ option, entry, onChange, complete }: OptionProps): VNode {
  const { view } = useSeat();
  const [suggestions, setSuggestions] = useState<Choice[]>([]);
  const asked = useRef(0);
  const { name, required, description } = option;
  const choices = fixedChoices(option, view);
  const take = (choice?: { name: string; value: Value }): void =>
    onChange(choice && { text: choice.name, value: choice.value });

  if (choices) {
    return (
      <select
        aria-label={name}
        required={required}
        onChange={(event) => take(choices[event.currentTarget.selectedIndex - 1])}
      >
        <option value="">{description}</option>
        {choices.map((it) => (
          <option key={it.name}>{it.name}</option>
        ))}
      </select>
    );
  }
  if (option.type === Type.Attachment) {
    const attach = async (file?: File): Promise<void> => take(file && { name: file.name, value: await encode(file) });
    return (
      <input
        type="file"
        aria-label={name}
        required={required}
        onChange={(event) => attach(event.currentTarget.files?.[0])}
      />
    );
  }
  const suggest = async (text: string): Promise<void> => {
    const turn = ++asked.current;
    const offered = option.autocomplete ? await complete(text) : [];
    if (turn === asked.current) setSuggestions(offered);
  };
  return (
    <Suggest
      label={name}
      required={required}
      placeholder={description}
      value={entry?.text ?? ''}
      suggestions={suggestions}
      onFocus={() => suggest(entry?.text ?? '')}
      onPick={(index) => take(suggestions[index])}
      onInput={(text) => {
        onChange(typedEntry(option, text));
        void suggest(text);
      }}
    />
  );
}

interface CommandFormProps {
  command: CommandView;
  /** Text for the first option. */
  typed?: string;
  onClose(): void;
}

export function CommandForm({ command, typed = '', onClose }: CommandFormProps): VNode {
  const { view, act } = useSeat();
  const [first] = command.options;
  const [entries, setEntries] = useState<Record<string, Entry | undefined>>(
    first?.type === Type.String && !first.choices?.length ? { [first.name]: typedEntry(first, typed) } : {},
  );
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(
    () => form.current?.querySelector<HTMLElement>('textarea, select, input, [type=submit]')?.focus(),
    [],
  );

  const options = Object.fromEntries(Object.entries(entries).flatMap(([name, it]) => (it ? [[name, it.value]] : [])));
  const complete = async (focused: string, text: string): Promise<Choice[]> => {
    const outcome = await perform(view, {
      kind: 'complete',
      command: command.name,
      options: { ...options, [focused]: text },
      focused,
    });
    return outcome.choices ?? [];
  };
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (!(await act({ kind: 'run', command: command.name, options })).problem) onClose();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && !event.defaultPrevented) onClose();
  };

  return (
    <form class="command" aria-label={`/${command.name}`} ref={form} onSubmit={send} onKeyDown={onKeyDown}>
      <p>
        <strong>/{command.name}</strong> <small>{command.description}</small>
      </p>
      <div class="command-options">
        {command.options.map((option) => (
          <div key={option.name}>
            <span class={option.required ? 'required' : ''}>{option.name}</span>
            <OptionBox
              option={option}
              entry={entries[option.name]}
              onChange={(entry) => setEntries((before) => ({ ...before, [option.name]: entry }))}
              complete={(text) => complete(option.name, text)}
            />
          </div>
        ))}
      </div>
      <div class="row end">
        <button type="button" class="button secondary" onClick={onClose}>
          Cancel
        </button>
        <button type="submit" class="button primary">
          Send
        </button>
      </div>
    </form>
  );
}
