import { TextInputStyle, ComponentType as Type } from 'discord-api-types/v10';
import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { FileToSend } from '../deeds.ts';
import { isRequired, mostPicks, prefill } from '../stand-in/shapes/fields.ts';
import type { Input, Label, Modal } from '../stand-in/shapes/modal.ts';
import { encode, perform } from './connection.ts';
import { Dialog } from './dialog.tsx';
import { Markdown } from './markdown.tsx';
import { OptionText, Picker, toggled } from './picker.tsx';
import { useSeat } from './seat.ts';

type Value = string | boolean | string[] | FileToSend[];

interface ControlProps {
  input: Input;
  /** The id of the text that names it. */
  named: string;
  value: Value;
  onChange(value: Value): void;
}

function Control({ input, named, value, onChange }: ControlProps): VNode {
  const picks = value as string[];
  const required = isRequired(input);
  switch (input.type) {
    case Type.TextInput: {
      const Box = input.style === TextInputStyle.Paragraph ? 'textarea' : 'input';
      const limits = { required, minLength: input.min_length, maxLength: input.max_length ?? 4000 };
      const typed = (event: Event): void => onChange((event.target as HTMLInputElement).value);
      return (
        <Box
          aria-labelledby={named}
          {...limits}
          placeholder={input.placeholder}
          value={String(value)}
          onInput={typed}
        />
      );
    }
    case Type.Checkbox:
      return (
        <input type="checkbox" aria-labelledby={named} checked={value === true} onChange={() => onChange(!value)} />
      );
    case Type.FileUpload:
      return (
        <input
          type="file"
          aria-labelledby={named}
          required={required}
          multiple={mostPicks(input) > 1}
          onChange={async (event) => onChange(await Promise.all([...(event.currentTarget.files ?? [])].map(encode)))}
        />
      );
    case Type.RadioGroup:
    case Type.CheckboxGroup: {
      const single = input.type === Type.RadioGroup;
      return (
        <div class="choices">
          {input.options.map((option) => (
            <label key={option.value}>
              <input
                type={(single ? 'radio' : 'checkbox') as 'checkbox'}
                name={named}
                checked={picks.includes(option.value)}
                onChange={() => onChange(single ? [option.value] : toggled(picks, option.value))}
              />
              <OptionText option={option} />
            </label>
          ))}
        </div>
      );
    }
    default:
      return <Picker select={input} picks={picks} onChange={onChange} />;
  }
}

function Field({ label, ...control }: { label: Label } & Pick<ControlProps, 'value' | 'onChange'>): VNode {
  const id = useId();
  return (
    <fieldset class="field">
      <legend id={id} class={isRequired(label.component) ? 'required' : ''}>
        {label.label}
      </legend>
      {label.description && <small>{label.description}</small>}
      <Control input={label.component} named={id} {...control} />
    </fieldset>
  );
}

/** A modal that the bot has opened. */
export function Form({ modal }: { modal: Modal }): VNode {
  const { view, act } = useSeat();
  const [fields, setFields] = useState<Record<string, Value>>({});
  const submit = async (): Promise<string | undefined> => (await perform(view, { kind: 'submit', fields })).problem;
  return (
    <Dialog title={modal.title} onSubmit={submit} onClose={() => act({ kind: 'close-form' })}>
      {modal.components.map((part) => {
        if (part.type === Type.TextDisplay) return <Markdown key={part.id} source={part.content} />;
        const key = part.component.custom_id;
        const change = (value: Value): void => setFields((before) => ({ ...before, [key]: value }));
        return <Field key={part.id} label={part} value={fields[key] ?? prefill(part.component)} onChange={change} />;
      })}
    </Dialog>
  );
}
