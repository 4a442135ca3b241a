import { ownSheet, quickCharacter } from '../../games/post-self/creation.ts';
import { postSelf } from '../../games/post-self/game.ts';
import { rollTyped } from '../../games/post-self/rolling.ts';
import { STATS } from '../../games/post-self/stats.ts';
import type { Card } from '../kit/card.ts';
import { md } from '../kit/markdown.ts';
import { gameView, ofGame, type Part } from '../kit/parts.ts';
import { aidParts } from './aids.ts';
import { cladeParts } from './clades.ts';
import { editSheet } from './controls.ts';
import { create, creationParts, edit } from './creation.ts';
import { dangerParts } from './dangers.ts';
import { leverageParts } from './leverage.ts';
import { keepsakes, leverageWebParts } from './leverage-web.ts';
import { mcMoveParts } from './mc-moves.ts';
import { movesCommand } from './move-list.ts';
import { playerMoveParts } from './player-moves.ts';
import { sheetCards, standing } from './sheet.ts';
import { testParts } from './tests.ts';
import { trackParts } from './track.ts';
import { virtuesCard } from './virtue-cards.ts';
import { virtueParts } from './virtues.ts';

const howToPlay: Card = {
  title: md`The Post-Self TTRPG`,
  lines: [
    md`You play uploaded minds in the System. One of you, the MC, runs the story.`,
    md`1. **Make a character** with \`/character create\`: five stats and three virtues, one of them secret.`,
    md`2. **Say what you try.** The MC names a stat with \`/ask-roll\`, or you go ahead with \`/roll canny\`.`,
    md`3. **Read 2d6 + the stat.** 10 or more is a success. 7 to 9 is too, and the MC makes a regular move. On 6 or less the MC makes a hard move.`,
    md`4. **Move your Leverage** toward anyone who suits or offends a virtue of yours. You roll it to **Help** or **Hinder** them.`,
    md`\`/fork\`, \`/track\` and \`/danger\` are there if your table wants them.`,
    md`-# By Madison Scott-Clary, built on Avery Alder’s Simple World.`,
  ],
};

export const postSelfParts: Part[] = ofGame(postSelf, [
  gameView({
    game: postSelf,
    howToPlay,
    callingRolls: md`If it takes a roll, use \`/ask-roll\`.`,
    standing,
    sheet: sheetCards,
    keepsakes,
    create,
    edit,
    quick: (ctx, name) =>
      ctx.play(quickCharacter, name, (seen) => ({
        ...virtuesCard(ownSheet(seen), seen),
        next: md`-# Change any of it when you like. The stats lock at your first roll.`,
        buttons: [editSheet.button('Edit the rest', {})],
      })),
    stats: STATS,
    roll: (ctx, notation, secret) => ctx.play(rollTyped, { notation, secret }),
  }),
  ...creationParts,
  ...virtueParts,
  ...testParts,
  ...mcMoveParts,
  movesCommand,
  ...leverageParts,
  ...leverageWebParts,
  ...aidParts,
  ...cladeParts,
  ...trackParts,
  ...playerMoveParts,
  ...dangerParts,
]);
