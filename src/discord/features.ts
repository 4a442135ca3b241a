import { afterTheEndParts } from './after-the-end/index.ts';
import { awayParts } from './commands/away.ts';
import { campaignParts } from './commands/campaign.ts';
import { characterParts } from './commands/character.ts';
import { helpParts } from './commands/help.ts';
import { meCommand } from './commands/me.ts';
import { paceParts } from './commands/pace.ts';
import { rollParts } from './commands/roll.ts';
import { seatingParts } from './commands/seating.ts';
import { statusParts } from './commands/status.ts';
import { turnParts } from './commands/turn.ts';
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
  ...turnParts,
  ...awayParts,
  ...paceParts,
  meCommand,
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
