import { reducePicture } from '../../../pictures/index.ts';
import type { Picture } from '../../kit/card.ts';

/** Up to `bytes` a picture goes in as it is; past that it is redrawn at `longest` pixels a side. */
const SIZES = {
  portrait: { bytes: 24_000, longest: 256 },
  figure: { bytes: 400_000, longest: 1400 },
};

/** A picture as a `data:` address, or nothing if it cannot be read. */
export async function embed({ name, bytes }: Picture, as: keyof typeof SIZES): Promise<string | undefined> {
  const { longest, bytes: most } = SIZES[as];
  const small = bytes.length <= most;
  const kept = small ? bytes : await reducePicture({ bytes, longest });
  const type = small ? name.replace(/.*\./, '').replace('jpg', 'jpeg') : 'webp';
  return kept ? `data:image/${type};base64,${Buffer.from(kept).toString('base64')}` : undefined;
}
