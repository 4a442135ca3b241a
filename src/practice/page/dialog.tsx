import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface DialogProps {
  title: string;
  confirm?: string;
  /** Resolves to a problem to show, if there was one. */
  onSubmit(): Promise<string | undefined>;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, confirm = 'Submit', onSubmit, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [problem, setProblem] = useState<string>();
  const [busy, setBusy] = useState(false);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (busy) return;
    setBusy(true);
    setProblem(await onSubmit());
    setBusy(false);
  };
  return (
    <dialog ref={dialog} aria-labelledby={titleId} onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        <div class="fields">{children}</div>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
        <div class="row end">
          <button type="button" class="button secondary" onClick={() => dialog.current?.close()}>
            Cancel
          </button>
          <button type="submit" class="button primary" aria-busy={busy}>
            {confirm}
          </button>
        </div>
      </form>
    </dialog>
  );
}

interface TextDialogProps extends Pick<DialogProps, 'title' | 'onClose'> {
  label: string;
  most: number;
  initial?: string;
  onSubmit(text: string): Promise<string | undefined>;
}

/** Asks for a line, or with `initial` for a change to a passage. */
export function TextDialog({ label, most, initial, onSubmit, ...dialog }: TextDialogProps): VNode {
  const [text, setText] = useState(initial ?? '');
  const id = useId();
  const Box = initial === undefined ? 'input' : 'textarea';
  const typed = (event: Event): void => setText((event.target as HTMLInputElement).value);
  return (
    <Dialog {...dialog} onSubmit={() => onSubmit(text)}>
      <div class="field">
        <label for={id}>{label}</label>
        <Box id={id} required maxLength={most} value={text} onInput={typed} />
      </div>
    </Dialog>
  );
}
