import { expect, test } from 'vitest';
import { openTable, Table } from '../support/table.ts';

/** A table whose complaints are read by the test, in place of failing it. */
async function complaints(play) {
  const table = await new Table().open();
  await play(table).catch(async (error) => {
    await table.close().catch(() => {});
    throw error;
  });
  return table.close().then(
    () => '',
    (error) => error.message,
  );
}

const call = ({ discord, token }, path) =>
  fetch(`${discord.apiUrl}/v10${path}`, { headers: { authorization: `Bot ${token}` } });

test('a refusal fails the test unless it was expected', async () => {
  expect(await complaints((table) => call(table, '/channels/1'))).toContain('10003');
  const expected = async (table) => {
    table.expectRefusal(10003);
    await call(table, '/channels/1');
  };
  expect(await complaints(expected)).toBe('');
});

test('an unknown route fails the test even if it was expected', async () => {
  const play = async (table) => {
    table.expectRefusal(404);
    await call(table, '/nowhere');
  };
  expect(await complaints(play)).toContain('unknownRoute');
});

test('an unanswered command and a logged error each fail the test', async () => {
  const play = async (table) => {
    table.bot.services.log.error('Out of cheese');
    await table.stop();
    await table.people.ann.run('/help');
  };
  expect(await complaints(play)).toMatch(/Unanswered.*help.*\nLogged.*Out of cheese/);
});

test('a person sees what is public and their own, and remembers what was taken back', async () => {
  const table = await openTable();
  const { ann, bo } = table.people;
  const help = await ann.run('/help');
  const post = await ann.post('**First** \\*thought\\*');
  await ann.edit(post, `Second, <@${bo.id}>`);

  expect(help.private).toBe(true);
  expect(ann.sees()).toContain(help.text);
  expect(bo.everSaw()).not.toContain(help.text);
  expect(bo.sees()).toBe('Ann\nSecond, @Bo');
  expect(bo.everSaw()).toContain('First *thought*');
});
