import { chanceOf } from '../../engine/check.ts';
import { gmSeat } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { launchedShip, resourcesOf } from '../../games/after-the-end/ship.ts';
import {
  askForSearch,
  type Finding,
  MAX_THING,
  RULINGS,
  ruleOnSearch,
  rulingOnSearch,
  searchAsked,
  searchCheck,
  searchDeclined,
  searched,
  searches,
} from '../../games/after-the-end/stores.ts';
import type { Button, Card } from '../kit/card.ts';
import { control, id, oneOf } from '../kit/control.ts';
import { bold, md, ping } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { command, on, owing, type Part, telling } from '../kit/parts.ts';
import { chanceText } from '../views/dice.ts';
import { openLedger } from './controls.ts';
import { pingPlayers } from './wording.ts';

const rule = control('rule-on-search', { searchId: id, ruling: oneOf(RULINGS) });

const PAGE = 20;
const REPEATS: Record<Finding, string> = {
  found: 'found once already',
  missed: 'looked for before, in vain',
};

function rulingButtons(searchId: number, seen: Seen): Button[] {
  const chance = (doubled: boolean): string => chanceText(chanceOf(searchCheck(seen, doubled), ['found']));
  return [
    rule.button(`Plain: ${chance(false)}`, { searchId, ruling: 'plain' }, 'primary'),
    rule.button(`Doubled: ${chance(true)}`, { searchId, ruling: 'doubled' }),
    rule.button('Decline', { searchId, ruling: 'declined' }),
  ];
}

function ledger(seen: Seen, page: number): Card {
  const { name } = launchedShip(seen);
  const rest = seen.history(searches, {}, (page + 1) * PAGE + 1).slice(page * PAGE);
  const lines = rest
    .slice(0, PAGE)
    .map(
      ({ finding, thingId, characterId }) =>
        md`- **${finding === 'found' ? 'Found' : 'Missed'}:** ${seen.prose(thingId)} (${seen.name(characterId)})`,
    );
  return {
    title: md`The stores of ${name}`,
    lines: [md`-# Resources ${resourcesOf(seen)}`, ...lines, lines.length === 0 && md`Nobody has searched them yet.`],
    next: md`-# Look for something with \`/ship search\`.`,
    buttons: [
      page > 0 && openLedger.button('Newer', { page: page - 1 }),
      rest.length > PAGE && openLedger.button('Older', { page: page + 1 }),
    ],
  };
}

export const storeParts: Part[] = [
  command({
    name: 'ship search',
    description: 'Search the stores for something, or see what has been found',
    help: 'The EM rolls it plain or doubled, or declines. It is aboard if a d6 is at or under Resources. Bare, it shows the ledger.',
    options: { for: optional(text('What you need', { max: MAX_THING })) },
    run: (ctx, { for: thing }) => (thing ? ctx.play(askForSearch, thing) : ctx.show(ledger(ctx.seen, 0))),
  }),
  on(openLedger, (ctx, { page }) => ctx.show(ledger(ctx.seen, Math.max(page, 0)))),
  on(rule, (ctx, ruling) => ctx.play(ruleOnSearch, ruling)),
  owing(rulingOnSearch, ({ subject }, seen) => {
    const { thingId, earlier } = seen.get(searches, subject);
    return {
      what: md`rule on the search for “${seen.prose(thingId)}”${earlier && ` (${REPEATS[earlier]})`}`,
      buttons: rulingButtons(subject, seen),
    };
  }),
  telling(searchAsked, ({ searchId, characterId, thingId, earlier }, seen) => ({
    tone: earlier ? 'mixed' : 'ask',
    lines: [
      md`${bold(seen.name(characterId))} searches the stores for “${seen.prose(thingId)}”.`,
      earlier && md`⚠️ That has been ${REPEATS[earlier]}.`,
    ],
    next: md`${ping(gmSeat(seen))}, ${earlier ? 'allow it again? Roll' : 'roll'} it plain, or doubled if it suits this kind of ship.`,
    buttons: rulingButtons(searchId, seen),
  })),
  telling(searched, ({ characterId, thingId, finding, face, resources, doubled }, seen) => ({
    tone: finding === 'found' ? 'good' : 'bad',
    lines: [
      md`${bold(seen.name(characterId))} ${finding === 'found' ? 'finds' : 'does not find'} “${seen.prose(thingId)}”.`,
      md`🎲 **${face}**, against Resources ${resources}${doubled && ` doubled to ${resources * 2}`}`,
    ],
    next: pingPlayers([characterId], seen),
    buttons: [openLedger.button('Stores', { page: 0 })],
  })),
  telling(searchDeclined, ({ characterId, thingId }, seen) => ({
    lines: [md`The EM declines ${bold(seen.name(characterId))}’s search for “${seen.prose(thingId)}”.`],
    next: pingPlayers([characterId], seen),
  })),
];
