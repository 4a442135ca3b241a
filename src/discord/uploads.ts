import type { RequestData } from '@discordjs/rest';
import { FormData, Response } from 'undici';
import { joinSlowly } from '../play/pacing.ts';

const LARGE = 2 ** 20;

/**
 * A large file's request with its body ready made. discord.js would copy the file several times in one go, and for
 * 10 MB that holds up every table. So the form is encoded around an empty file, and the bytes are put in after.
 */
export async function readyToUpload(data: RequestData): Promise<RequestData> {
  const { files = [], body, ...rest } = data;
  const [file] = files;
  if (files.length !== 1 || !Buffer.isBuffer(file?.data) || file.data.length < LARGE) return data;

  const { fileTypeFromBuffer } = await import('file-type');
  const type = (await fileTypeFromBuffer(file.data))?.mime ?? '';
  const form = new FormData();
  form.append('files[0]', new Blob([], { type }), file.name);
  form.append('payload_json', JSON.stringify(body));
  const encoded = new Response(form);
  const frame = Buffer.from(await encoded.arrayBuffer());
  const start = frame.indexOf('\r\n\r\n') + 4;
  const whole = await joinSlowly([frame.subarray(0, start), file.data, frame.subarray(start)]);
  const headers = { ...rest.headers, ...Object.fromEntries(encoded.headers) };
  return { ...rest, headers, body: whole, passThroughBody: true };
}
