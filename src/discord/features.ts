import { afterTheEndParts } from './after-the-end/index.ts';
import { campaignParts } from './commands/campaign.ts';
import { characterParts } from './commands/character.ts';
import { helpParts } from './commands/help.ts';
import { rollParts } from './commands/roll.ts';
import { seatingParts } from './commands/seating.ts';
import { statusParts } from './commands/status.ts';
import { deletionListeners } from './delivery/live-cards.ts';
import type { Part } from './kit/parts.ts';
import { postSelfParts } from './post-self/index.ts';
import { reactionListeners } from './reaction-watch.ts';
import { recordParts } from './record/index.ts';
import { boardView } from './views/board.ts';
import { waitViews } from './views/waits.ts';
import { voiceParts } from './voice/index.ts';

/** Everything that the bot does on Discord. */
export const features: readonly Part[] = [
  ...campaignParts,
  ...seatingParts,
  ...characterParts,
  ...statusParts,
  ...rollParts,
  ...helpParts,
  boardView,
  ...waitViews,
  ...reactionListeners,
  ...deletionListeners,
  ...voiceParts,
  ...recordParts,
  ...afterTheEndParts,
  ...postSelfParts,
];
