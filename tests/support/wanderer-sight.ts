import type { Message } from '../../src/practice/stand-in/model.ts';
import { buttonsIn, selectsIn, textsIn } from '../../src/practice/stand-in/shapes/tree.ts';

const AMBER = 0xe3a53c;

/** The buttons and lists that can be used, each with its message. */
export function controlsIn(messages: Message[], within?) {
  return messages.flatMap((message) => {
    const components = within ?? message.components;
    return [...buttonsIn(components), ...selectsIn(components)]
      .filter((it) => it.custom_id && !it.disabled)
      .map((control) => ({ message, control }));
  });
}

const textOf = (card) => textsIn({ content: '', components: [card] }).join('\n');

/** A refusal is private and amber, and opens with a sentence in bold. */
export function isRefusal({ onlyFor, components: [card] }: Message) {
  return onlyFor !== undefined && card?.accent_color === AMBER && /^\*\*.*\*\*$/.test(textOf(card).split('\n')[0]);
}

/** What an answer to My turn says is owed. */
export function owedIn(answers: Message[]) {
  return answers.flatMap((message) =>
    message.components.flatMap((card) => {
      const [, what] = textOf(card).match(/^\*\*Your move:\*\* (.*)\.$/m) ?? [];
      return what ? [{ what, controls: controlsIn([message], [card]) }] : [];
    }),
  );
}
