import fc from 'fast-check';
import { Response } from 'undici';
import { expect, test } from 'vitest';
import { readyToUpload } from '../../src/discord/uploads.ts';

// The fillings look like a form's own line ends and boundaries.
const file = fc.record({
  filling: fc.constantFrom('\r\n\r\n', '\r\n--', 'é'),
  size: fc.constantFrom(0, 1, 2 ** 17, 2 ** 17 + 1, 2 ** 20),
});

test('a large upload reads back as the same files, in order, and the same message', async () => {
  const readsBack = fc.asyncProperty(fc.array(file, { maxLength: 3 }), fc.nat(3), async (others, at) => {
    const files = others
      .toSpliced(at, 0, { filling: '\r\n', size: 2 ** 20 })
      .map(({ filling, size }, n) => ({ name: `file-${n}.txt`, data: new Uint8Array(Buffer.alloc(size, filling)) }));
    const { body, headers } = await readyToUpload({ files, body: { said: '🎲\r\n\r\n' } });
    const form = await new Response(body, { headers }).formData();

    expect([...form.keys()]).toEqual([...files.map((_, n) => `files[${n}]`), 'payload_json']);
    expect(JSON.parse(form.get('payload_json'))).toEqual({ said: '🎲\r\n\r\n' });
    for (const [n, { name, data }] of files.entries()) {
      const sent = form.get(`files[${n}]`);
      expect(sent.name).toBe(name);
      expect(Buffer.from(await sent.arrayBuffer()).equals(data)).toBe(true);
    }
  });
  await fc.assert(readsBack, { seed: 1, numRuns: 15 });
});
