import type { RequestData } from '@discordjs/rest';
import { FormData, Response } from 'undici';
import { sum } from '../engine/check.ts';
import { joinSlowly } from '../play/pacing.ts';

const LARGE = 2 ** 20;
const END_OF_HEADERS = '\r\n\r\n';

/**
 * A large upload's request with its body ready made. discord.js would copy each file several times in one go, and for
 * 10 MB that holds up every table. So the form is encoded around empty files, and the bytes are put in after.
 */
export async function readyToUpload(data: RequestData): Promise<RequestData> {
  const { files = [], body, ...rest } = data;
  const uploads = files.map(({ name, data }) => ({ name, bytes: data as Uint8Array }));
  if (sum(uploads.map(({ bytes }) => bytes.length)) < LARGE) return data;

  const { fileTypeFromBuffer } = await import('file-type');
  const form = new FormData();
  for (const [index, { name, bytes }] of uploads.entries()) {
    form.append(`files[${index}]`, new Blob([], { type: (await fileTypeFromBuffer(bytes))?.mime ?? '' }), name);
  }
  form.append('payload_json', JSON.stringify(body));
  const encoded = new Response(form);

  let frame = Buffer.from(await encoded.arrayBuffer());
  const pieces: Uint8Array[] = [];
  for (const { bytes } of uploads) {
    const start = frame.indexOf(END_OF_HEADERS) + END_OF_HEADERS.length;
    pieces.push(frame.subarray(0, start), bytes);
    frame = frame.subarray(start);
  }
  const headers = { ...rest.headers, ...Object.fromEntries(encoded.headers) };
  return { ...rest, headers, body: await joinSlowly([...pieces, frame]), passThroughBody: true };
}
