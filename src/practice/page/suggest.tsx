import type { Ref, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';

interface SuggestProps {
  label: string;
  placeholder?: string;
  value: string;
  required?: boolean;
  /** Whether Enter takes the first suggestion, and not what was typed, before an arrow key is used. */
  eager?: boolean;
  suggestions: { name: string; description?: string }[];
  box?: Ref<HTMLTextAreaElement>;
  onInput(text: string): void;
  onPick(index: number): void;
  onFocus?(): void;
}

/** A text box with a list of suggestions above it. Enter sends its form; Shift and Enter breaks the line. */
export function Suggest({ label, suggestions, eager, box, onInput, onPick, onFocus, ...rest }: SuggestProps): VNode {
  const id = useId();
  const [open, setOpen] = useState(false);
  const [moved, setMoved] = useState<number>();
  const shown = open ? suggestions : [];
  const active = moved ?? (eager ? 0 : -1);
  useLayoutEffect(() => document.getElementById(`${id}-${active}`)?.scrollIntoView({ block: 'nearest' }), [id, active]);

  const show = (opened: boolean): void => {
    setOpen(opened);
    setMoved(undefined);
  };
  const pick = (index: number): void => {
    show(false);
    onPick(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const enter = event.key === 'Enter' && !event.shiftKey && !event.isComposing;
    if (step && shown.length > 0) setMoved((Math.max(active, step < 0 ? 0 : -1) + step + shown.length) % shown.length);
    else if (event.key === 'Escape' && shown.length > 0) show(false);
    else if (enter && shown[active]) pick(active);
    else if (enter) (event.target as HTMLTextAreaElement).form?.requestSubmit();
    else return;
    event.preventDefault();
  };

  return (
    <div class="suggest">
      <textarea
        {...rest}
        ref={box}
        rows={1}
        aria-label={label}
        aria-autocomplete="list"
        aria-controls={shown.length > 0 ? id : undefined}
        aria-activedescendant={shown[active] && `${id}-${active}`}
        onKeyDown={onKeyDown}
        onBlur={() => show(false)}
        onFocus={() => {
          show(true);
          onFocus?.();
        }}
        onInput={(event) => {
          show(true);
          onInput(event.currentTarget.value);
        }}
      />
      {shown.length > 0 && (
        // Pressing the mouse here must not take focus from the box, or the list would close before the click.
        <div
          id={id}
          role="listbox"
          aria-label="Suggestions"
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
        >
          {shown.map(({ name, description }, index) => (
            <button
              key={name}
              id={`${id}-${index}`}
              type="button"
              role="option"
              tabIndex={-1}
              aria-selected={index === active}
              onClick={() => pick(index)}
            >
              <span>{name}</span> {description && <small>{description}</small>}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
