import { introduced } from '../../engine/cast.ts';
import { logged, postedPlainly, postRevised, said, saidAside } from '../../engine/posts.ts';
import { bold, md } from '../kit/markdown.ts';
import { type Part, telling } from '../kit/parts.ts';
import { postCard } from './post-cards.ts';
import { sceneParts } from './scenes.ts';

export const voiceParts: Part[] = [
  ...[said, logged, saidAside, postedPlainly, postRevised].map((kind) => telling(kind, postCard)),
  telling(introduced, ({ characterId }, seen) => ({ lines: [md`${bold(seen.name(characterId))} enters the story.`] })),
  ...sceneParts,
];
