import { CONFLICT_TYPES } from '../../games/after-the-end/crew.ts';
import { afterTheEnd } from '../../games/after-the-end/game.ts';
import type { Card } from '../kit/card.ts';
import { md } from '../kit/markdown.ts';
import { gameView, ofGame, type Part } from '../kit/parts.ts';
import { absenceParts } from './absence.ts';
import { characterParts, create, edit, quick } from './character.ts';
import { conflictParts } from './conflict.ts';
import { crewNewsParts } from './crew-news.ts';
import { deckPlanParts, keepsakes } from './deck-plan.ts';
import { harmParts } from './harm.ts';
import { overviewParts } from './overview.ts';
import { postParts } from './posts.ts';
import { promptParts } from './prompts.ts';
import { answerConflict, respondParts } from './respond.ts';
import { resultParts } from './results.ts';
import { sheetCard, standing } from './sheet.ts';
import { shipCardParts } from './ship-card.ts';
import { stanceParts } from './stances.ts';
import { storeParts } from './stores.ts';
import { wordParts } from './words.ts';
import { workshopParts } from './workshop.ts';

const howToPlay: Card = {
  title: md`After the End`,
  lines: [
    md`Something ended everything, and your ship is still out there. The EM, or Master of the End, runs the story and knows no more than you what it was.`,
    md`\n**Set-up**, in any order. **My turn** has the buttons.`,
    md`- Everyone gives two secret words. A draw and a vote leave three: all that you remember of the End.`,
    md`- Each player makes a character: four rated answers, and MIND, BODY and SPIRIT.`,
    md`- The players draft a ship, share out its eight stations and Command, and approve it.`,
    md`\n**Conflicts.** The EM declares one. Press **Respond**, say how you meet it, and claim the answers that apply. Those and your rating are added to a d6.`,
    md`- At a station, its rating counts if it is higher. Holding several costs you.`,
    md`- For the ship, the commander rolls, with +1 for each 👍 and −1 for each 👎 from the crew.`,
    md`\n**The total**`,
    md`- 11 or more: YES, and…`,
    md`- 7 to 10: YES`,
    md`- 4 to 6: YES, but…`,
    md`- 0 to 3: NO`,
    md`- Below 0: NO, and…`,
    md`Under 7, a MIND or SPIRIT conflict leads into another, and a BODY conflict injures or damages. Below 0 it kills, or wrecks a station.`,
    md`\n-# After the End was an entry in the 2015 Threeforged design challenge. Its authors are not known.`,
  ],
};

export const afterTheEndParts: Part[] = ofGame(afterTheEnd, [
  gameView({
    game: afterTheEnd,
    howToPlay,
    callingRolls: md`If it takes a roll, use \`/conflict\`.`,
    standing,
    sheet: sheetCard,
    keepsakes,
    create,
    edit,
    quick,
    stats: CONFLICT_TYPES,
    roll: answerConflict,
  }),
  ...[...wordParts, ...characterParts, ...crewNewsParts],
  ...[...workshopParts, ...shipCardParts, ...deckPlanParts, ...postParts, ...storeParts],
  ...[...conflictParts, ...respondParts, ...stanceParts, ...resultParts, ...harmParts],
  ...[...promptParts, ...absenceParts, ...overviewParts],
]);
