import type { Game } from '../../engine/game.ts';
import type { Table } from '../../engine/table.ts';
import type { Need } from '../../engine/waits.ts';
import { sheets } from './crew.ts';
import { followRollers } from './declaring.ts';
import { confirmingDeath, harmNeeds } from './harm.ts';
import { judgingMutiny, postNeeds, settlePosts } from './posts.ts';
import { deciding, reactToOrder, responding, responseNeeds, rollNextOrder, takingSides } from './responding.ts';
import { aiming, aimNeeds, closeNarrated, letRollsStand } from './rolling.ts';
import { allowingNumbers, crewNeeds, makingCrew } from './sheets.ts';
import { layKeel, shipOf } from './ship.ts';
import { approving, drafting, settleDraft, shipNeeds } from './shipyard.ts';
import { dropOrphanedSearches, rulingOnSearch, searchNeeds } from './stores.ts';
import { giving, layOutPile, settleWords, voting, wordNeeds } from './words.ts';

/** Set-up holds the spotlight only until the story has started without it. */
function setUpNeeds(t: Table): Need[] {
  const underWay = t.all(sheets).some(({ rolls }) => rolls > 0);
  const asideIf = (aside: boolean, needs: Need[]): Need[] => needs.map((need) => ({ aside, ...need }));
  return [
    ...asideIf(underWay, wordNeeds(t)),
    ...asideIf(underWay || shipOf(t).stage === 'launched', crewNeeds(t)),
    ...asideIf(underWay, shipNeeds(t)),
  ];
}

export const afterTheEnd: Game = {
  id: 'after-the-end',
  title: 'After the End',
  gm: 'EM',
  steps: [
    giving,
    voting,
    makingCrew,
    allowingNumbers,
    drafting,
    approving,
    responding,
    takingSides,
    deciding,
    aiming,
    confirmingDeath,
    judgingMutiny,
    rulingOnSearch,
  ],
  setUp(t) {
    layOutPile(t);
    layKeel(t);
  },
  settle(t) {
    settleWords(t);
    settlePosts(t);
    settleDraft(t);
    dropOrphanedSearches(t);
    // One roll's harm can stop another roll, or take away the last stance that an order was waiting for.
    do followRollers(t);
    while (rollNextOrder(t));
    closeNarrated(t);
  },
  needs: (t) => [
    ...setUpNeeds(t),
    ...responseNeeds(t),
    ...aimNeeds(t),
    ...harmNeeds(t),
    ...postNeeds(t),
    ...searchNeeds(t),
  ],
  narrated: letRollsStand,
  reacted: reactToOrder,
};
