import type { Deed, FileToSend, Outcome } from '../deeds.ts';
import type { View } from '../view.ts';

const RETRY_DELAY = 2000;
const UNREACHABLE = 'The practice table has stopped. Start it again and this page will carry on.';

/** Fires `change` whenever a view may be out of date. */
export const changes = new EventTarget();
const changed = (): boolean => changes.dispatchEvent(new Event('change'));

export function listen(): void {
  const socket = new WebSocket(`ws://${location.host}/changes`);
  socket.onopen = changed;
  socket.onmessage = changed;
  socket.onclose = () => {
    changed();
    setTimeout(listen, RETRY_DELAY);
  };
}

async function post<Answer>(path: string, body: object): Promise<Answer | { problem: string }> {
  try {
    return await (await fetch(path, { method: 'POST', body: JSON.stringify(body) })).json();
  } catch {
    return { problem: UNREACHABLE };
  }
}

export function look(wanted: { seat?: string; channel?: string; limit: number }): Promise<View | { problem: string }> {
  return post<View>('/look', wanted);
}

export async function perform(view: View, deed: Deed): Promise<Outcome> {
  const outcome = await post<Outcome>('/do', { seat: view.me.id, channel: view.channel.id, deed });
  if (deed.kind !== 'complete') changed();
  return outcome;
}

export function encode(file: File): Promise<FileToSend> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(reader.error);
    reader.onload = () => {
      const base64 = String(reader.result).split(',').at(-1) ?? '';
      resolve({ name: file.name, contentType: file.type || 'application/octet-stream', base64 });
    };
    reader.readAsDataURL(file);
  });
}
