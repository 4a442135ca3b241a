import type { Part } from '../kit/parts.ts';
import { missedPostListeners } from '../missed/posts.ts';
import { noteParts } from './notes.ts';
import { npcParts } from './npcs.ts';
import { plainMessageParts } from './plain-messages.ts';
import { portraitParts } from './portraits.ts';
import { postMenuParts } from './post-menus.ts';
import { revisionParts } from './revision.ts';
import { safetyParts } from './safety.ts';
import { sayParts } from './say.ts';
import { sceneParts } from './scenes.ts';
import { threadListeners } from './threads.ts';
import { whisperParts } from './whispers.ts';

export const voiceParts: Part[] = [
  ...sayParts,
  ...postMenuParts,
  ...revisionParts,
  ...portraitParts,
  ...sceneParts,
  ...npcParts,
  ...whisperParts,
  ...noteParts,
  ...safetyParts,
  ...threadListeners,
  ...plainMessageParts,
  ...missedPostListeners,
];
