import { createCanvas, loadImage } from '@napi-rs/canvas';
import { imageMeta } from 'image-meta';
import type { Reduction } from './subjects.ts';

/** A small file can claim a size that would take gigabytes to decode. */
const MOST_PIXELS = 50_000_000;

export async function reduce({ bytes, longest }: Reduction): Promise<Buffer | null> {
  const claimed = imageMeta(bytes);
  if ((claimed.width ?? Infinity) * (claimed.height ?? Infinity) > MOST_PIXELS) return null;
  const image = await loadImage(bytes);
  const scale = Math.min(1, longest / Math.max(image.width, image.height));
  const canvas = createCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const context = canvas.getContext('2d');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.encode('webp', 82);
}
