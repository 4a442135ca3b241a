import { sum } from './check.ts';
import { refuse } from './refusal.ts';
import { openRows } from './rows.ts';
import { seated } from './seats.ts';
import type { Table } from './table.ts';

export const MAX_IMAGE_BYTES = 8 * 1024 * 1024;
const MAX_CAMPAIGN_BYTES = 200 * 1024 * 1024;

export interface Upload {
  extension: 'png' | 'jpg' | 'gif' | 'webp';
  bytes: Uint8Array;
}

/** A picture that someone uploaded. Its bytes lie apart, so that no move loads them. */
export interface Image {
  id: number;
  seatId: number;
  extension: Upload['extension'];
  size: number;
}

/** Shares its image's id. */
export interface ImageBytes {
  id: number;
  bytes: Uint8Array;
  closed: boolean;
}

export const images = openRows<Image>('images', { lasting: true });
export const imageBytes = openRows<ImageBytes>('image_bytes', { lasting: true });

/** Keeps an upload in place of an earlier one, which is gone for good: a move that calls this is `final`. */
export function keepImage(t: Table, { extension, bytes }: Upload, replacing: number | null): number {
  if (replacing !== null) dropImage(t, replacing);
  if (sum(t.all(images).map(({ size }) => size)) + bytes.length > MAX_CAMPAIGN_BYTES) {
    refuse('This campaign’s pictures would pass 200 MB, which is the limit.', 'Upload a smaller one.');
  }
  const { id } = t.add(images, { seatId: seated(t).id, extension, size: bytes.length });
  t.add(imageBytes, { bytes, closed: true }, id);
  return id;
}

/** The database drops the bytes with their image. */
export function dropImage(t: Table, id: number): void {
  const image = t.find(images, id);
  if (image) t.remove(images, image);
}
