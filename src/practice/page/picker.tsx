import { ComponentType } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Option, Select } from '../stand-in/shapes/components.ts';
import { mostPicks } from '../stand-in/shapes/fields.ts';
import type { View } from '../view.ts';
import { useSeat } from './seat.ts';

export function entities(view: View, kind: 'people' | 'channels'): Option[] {
  const all = kind === 'people' ? view.people : view.channels.filter((it) => it.kind !== 'dm');
  return all.map(({ id, name }) => ({ label: name, value: id }));
}

export function toggled(picks: string[], value: string): string[] {
  return picks.includes(value) ? picks.filter((it) => it !== value) : [...picks, value];
}

export function OptionText({ option }: { option: Option }): VNode {
  return (
    <span class="option-text">
      <span>{[option.emoji?.name, option.label].filter(Boolean).join(' ')}</span>{' '}
      {option.description && <small>{option.description}</small>}
    </span>
  );
}

interface PickerProps {
  select: Select;
  picks: string[];
  onChange(picks: string[]): void;
  /** The list has closed on these picks. */
  onDone?(picks: string[]): void;
}

/** A native select cannot show descriptions, and would send every option that the arrow keys pass. */
export function Picker({ select, picks, onChange, onDone }: PickerProps): VNode {
  const { view } = useSeat();
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const kind = select.type === ComponentType.ChannelSelect ? 'channels' : 'people';
  const options = 'options' in select ? select.options : entities(view, kind);
  const most = mostPicks(select);
  const chosen = options.filter((it) => picks.includes(it.value)).map((it) => it.label);

  const close = (final?: string[]): void => {
    setOpen(false);
    opener.current?.focus();
    if (final) onDone?.(final);
  };
  const pick = (value: string): void => {
    const mayClear = select.required === false || select.min_values === 0;
    const next = most > 1 || (mayClear && picks.includes(value)) ? toggled(picks, value) : [value];
    if (next.length <= most) onChange(next);
    if (most === 1) close(next);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' || !open) return;
    event.preventDefault();
    close();
  };
  return (
    <fieldset class="picker" aria-label={select.placeholder} onKeyDown={onKeyDown}>
      <button type="button" ref={opener} aria-expanded={open} disabled={select.disabled} onClick={() => setOpen(!open)}>
        {chosen.join(', ') || <span class="placeholder">{select.placeholder ?? 'Make a selection'}</span>}
      </button>
      {open && (
        <div class="options">
          {options.map((it) => (
            <button key={it.value} type="button" aria-pressed={picks.includes(it.value)} onClick={() => pick(it.value)}>
              <OptionText option={it} />
            </button>
          ))}
          {most > 1 && (
            <button type="button" class="button primary" onClick={() => close(picks)}>
              Done
            </button>
          )}
        </div>
      )}
    </fieldset>
  );
}
