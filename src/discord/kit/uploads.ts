import type { APIAttachment } from 'discord-api-types/v10';
import { imageBytes, images, MAX_IMAGE_BYTES, type Upload } from '../../engine/images.ts';
import { refuse } from '../../engine/refusal.ts';
import type { Seen } from '../../engine/seen.ts';
import type { Picture } from './card.ts';

const EXTENSIONS = ['png', 'jpg', 'gif', 'webp'] as const;

/** Copies an uploaded picture, since Discord's link to it expires. It is slow: defer first. */
export async function downloadImage({ url, size, filename }: APIAttachment): Promise<Upload> {
  const instead = 'Upload a PNG, JPEG, GIF or WebP of up to 8 MB.';
  if (size > MAX_IMAGE_BYTES) refuse(`${filename} is ${(size / 2 ** 20).toFixed(1)} MB.`, instead);

  const body = await fetch(url, { signal: AbortSignal.timeout(30_000) })
    .then((response) => (response.ok ? response.arrayBuffer() : undefined))
    .catch(() => undefined);
  const bytes = Buffer.from(body ?? refuse(`Discord would not give me ${filename}.`, 'Upload it again.'));

  const { fileTypeFromBuffer } = await import('file-type');
  const found = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext.replace('apng', 'png');
  const extension = EXTENSIONS.find((known) => known === found);
  if (!extension) refuse(`${filename} is ${found ? `a ${found.toUpperCase()} file` : 'not a picture'}.`, instead);
  return { extension, bytes };
}

/** A stored picture, for a card. Show such a card after a defer, or in an event that travels `alone`. */
export function storedPicture(seen: Seen, imageId: number | null, alt: string): Picture | undefined {
  const image = imageId === null ? undefined : seen.find(images, imageId);
  return image && { name: `picture-${image.id}.${image.extension}`, bytes: seen.get(imageBytes, image.id).bytes, alt };
}
