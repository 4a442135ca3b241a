import { describe, expect, test } from 'vitest';
import { bare, button, command, input, label, many, modal, option, options, row, text, V2, withFiles } from './bare.ts';

const x = (length) => 'x'.repeat(length);
const v2 = (...components) => ({ flags: V2, components });
const select = (more) => ({ type: 3, custom_id: 'pick', options: options(2), ...more });
const choices = (count, name = '') => many(count, (value) => ({ name: name + value, value }));

// Each row makes a body from a size: the limit itself must pass, and one more must not.
describe('limits', () => {
  test.each([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['nonce', 25, (n) => ({ content: 'a', nonce: x(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    ['embed text', 6000, (n) => ({ embeds: [{ description: x(3000) }, { description: x(n - 3000) }] })],
    ['embed title', 256, (n) => ({ embeds: [{ title: x(n) }] })],
    ['classic rows', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
    ['buttons in a row', 5, (n) => v2(row(...many(n, button)))],
    ['components', 40, (n) => v2({ type: 17, components: many(n - 1, text) })],
    ['text', 4000, (n) => v2(text(x(2000)), text(x(n - 2000)))],
    ['custom id', 100, (n) => v2(row(button(x(n))))],
    ['button label', 80, (n) => v2(row(button('a', { label: x(n) })))],
    ['select options', 25, (n) => v2(row(select({ options: options(n) })))],
    ['option label', 100, (n) => v2(row(select({ options: [{ label: x(n), value: 'a' }] })))],
    ['placeholder', 150, (n) => v2(row(select({ placeholder: x(n) })))],
    ['picks', 2, (n) => v2(row(select({ max_values: n })))],
    ['section texts', 3, (n) => v2({ type: 9, components: many(n, text), accessory: button('a') })],
    ['gallery', 10, (n) => v2({ type: 12, items: many(n, () => ({ media: { url: 'https://example.com/a.png' } })) })],
    ['listed users', 100, (n) => ({ content: 'a', allowed_mentions: { users: many(n, String) } })],
  ])('a message: %s, %i', async (_, limit, make) => {
    const { send } = await bare();
    expect((await send(make(limit))).status).toBe(200);
    expect((await send(make(limit + 1))).code).toBe(50035);
  });

  test.each([
    ['title', 45, (n) => ({ ...modal(label(input('a'))), title: x(n) })],
    ['fields', 5, (n) => modal(...many(n, (id) => label(input(id))))],
    ['label', 45, (n) => modal(label(input('a'), { label: x(n) }))],
    ['description', 100, (n) => modal(label(input('a'), { description: x(n) }))],
    ['placeholder', 100, (n) => modal(label(input('a', { placeholder: x(n) })))],
    ['prefill', 4000, (n) => modal(label(input('a', { value: x(n) })))],
    ['prefill against max_length', 9, (n) => modal(label(input('a', { value: x(n), max_length: 9 })))],
    ['radio options', 10, (n) => modal(label({ type: 21, custom_id: 'a', options: options(n) }))],
    ['checkboxes', 10, (n) => modal(label({ type: 22, custom_id: 'a', options: options(n) }))],
    ['uploads', 10, (n) => modal(label({ type: 19, custom_id: 'a', max_values: n }))],
  ])('a modal: %s, %i', async (_, limit, make) => {
    const { interact, respond } = await bare();
    expect((await respond(interact(), 9, make(limit))).status).toBe(200);
    expect((await respond(interact(), 9, make(limit + 1))).code).toBe(50035);
  });

  test.each([
    ['slash commands', 100, (n) => many(n, (name) => command({ name }))],
    ['message commands', 15, (n) => many(n, (name) => ({ type: 3, name }))],
    ['name', 32, (n) => [command({ name: x(n) })]],
    ['description', 100, (n) => [command({ description: x(n) })]],
    ['options', 25, (n) => [command({ options: many(n, option) })]],
    ['choices', 25, (n) => [command({ options: [option('a', { choices: choices(n) })] })]],
    ['8000 characters', 3, (n) => [command({ options: many(n, (id) => option(id, { choices: choices(25, x(90)) })) })]],
  ])('commands: %s, %i', async (_, limit, make) => {
    const { register } = await bare();
    expect((await register(...make(limit))).status).toBe(200);
    expect((await register(...make(limit + 1))).code).toBe(50035);
  });

  test('autocomplete offers 25 choices of 100 characters', async () => {
    const { interact, respond } = await bare();
    expect((await respond(interact(4), 8, { choices: choices(25, x(98)) })).status).toBe(200);
    expect((await respond(interact(4), 8, { choices: choices(26) })).code).toBe(50035);
    expect((await respond(interact(4), 8, { choices: choices(1, x(100)) })).code).toBe(50035);
  });

  test('files: 10 a message, 20 MiB each and 25 MiB together', async () => {
    const { send } = await bare();
    const MiB = 1024 * 1024;
    expect((await send(withFiles({}, ...many(10, () => 1)))).status).toBe(200);
    expect((await send(withFiles({}, ...many(11, () => 1)))).code).toBe(30015);
    expect((await send(withFiles({}, 20 * MiB + 1))).code).toBe(40005);
    expect((await send(withFiles({}, 13 * MiB, 13 * MiB))).code).toBe(40005);
  });
});

describe('malformed bodies', () => {
  test.each([
    ['custom ids must be unique', v2(row(button('a'), button('a')))],
    ['component ids must be unique', v2({ ...text('a'), id: 1 }, { ...text('b'), id: 1 })],
    ['option values must be unique', v2(row(select({ options: [...options(1), ...options(1)] })))],
    ['takes no content', { ...v2(text('a')), content: 'a' }],
    ['only rows', { components: [text('a')] }],
    ['is blank', v2(text(' '))],
    ['components.0.components.0.type', v2({ type: 17, components: [{ type: 17, components: [text('a')] }] })],
    ['a select fills its row', v2(row(select({}), button('a')))],
    ['options: Too small', v2(row(select({ options: [] })))],
    ['min_values is above', v2(row(select({ min_values: 2 })))],
    ['more defaults', v2(row(select({ options: options(2).map((it) => ({ ...it, default: true })) })))],
    ['a link button', v2(row(button('a', { style: 5 })))],
    ['a label or an emoji', v2(row(button('a', { label: undefined })))],
    ['not an emoji', v2(row(button('a', { emoji: { name: '✓' } })))],
    ['was not uploaded', v2({ type: 13, file: { url: 'attachment://a.txt' } })],
    ['cannot be set', { content: 'a', flags: 1 }],
    ['both parsed and listed', { content: 'a', allowed_mentions: { parse: ['users'], users: ['1'] } }],
    ['Unknown message', { content: 'a', message_reference: { message_id: '1' } }],
  ])('a message: %s', async (detail, body) => {
    const { send, api } = await bare();
    await send(body);
    expect(api.refusals).toMatchObject([{ code: 50035, detail: expect.stringContaining(detail) }]);
  });

  test.each([
    ['components: Too small', modal()],
    ['components.0.type', modal(row(button('a')))],
    ['custom ids must be unique', modal(label(input('a')), label(input('a')))],
    ['may be disabled', modal(label(select({ disabled: true })))],
    ['needs required false', modal(label(select({ min_values: 0 })))],
    ['no label of its own', modal(label(input('a', { label: 'A' })))],
    ['min_length is above', modal(label(input('a', { min_length: 3, max_length: 2 })))],
    ['shorter than min_length', modal(label(input('a', { min_length: 3, value: 'a' })))],
    ['options: Too small', modal(label({ type: 21, custom_id: 'a', options: options(1) }))],
    ['above the number of options', modal(label({ type: 22, custom_id: 'a', options: options(1), max_values: 2 }))],
    ['cannot be required', modal(label({ type: 23, custom_id: 'a', required: true }))],
  ])('a modal: %s', async (detail, body) => {
    const { interact, respond, api } = await bare();
    await respond(interact(), 9, body);
    expect(api.refusals).toMatchObject([{ code: 50035, detail: expect.stringContaining(detail) }]);
  });

  const having = (...given) => [command({ options: given })];
  test.each([
    ['lower case', [command({ name: 'Go' })]],
    ['name: Invalid', [command({ name: 'go on' })]],
    ['description: Too small', [command({ description: '' })]],
    ['command names must be unique', [command(), command()]],
    ['takes no description', [command({ type: 3 })]],
    ['option names must be unique', having(option('a'), option('a'))],
    ['follows an optional', having(option('a'), option('b', { required: true }))],
    ['beside options', having(option('a', { type: 1 }), option('b'))],
    ['only subcommands', having(option('a', { type: 2, options: [option('b')] }))],
    ['too deeply', having(option('a', { type: 1, options: [option('b', { type: 1 })] }))],
    ['does not take', having(option('a', { type: 1, required: true }))],
    ['both autocomplete and choices', having(option('a', { autocomplete: true, choices: choices(1) }))],
    ['cannot offer choices', having(option('a', { type: 5, autocomplete: true }))],
    ['must be numbers', having(option('a', { type: 4, choices: choices(1) }))],
  ])('commands: %s', async (detail, commands) => {
    const { register, api } = await bare();
    await register(...commands);
    expect(api.refusals).toMatchObject([{ code: 50035, detail: expect.stringContaining(detail) }]);
  });

  test('an empty message, and broken JSON', async () => {
    const { send } = await bare();
    expect((await send({ content: '   ' })).code).toBe(50006);
    expect((await send('{')).code).toBe(50109);
  });
});
