import { gmSeat, players } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, listed } from '../../engine/text.ts';
import { crew, isSmallCrew } from '../../games/after-the-end/crew.ts';
import { loadCost, type Roster, rosterOf, shipOf } from '../../games/after-the-end/ship.ts';
import { launched, shipDrafted, shipTouched, suggested, yetToApprove } from '../../games/after-the-end/shipyard.ts';
import { myTurn } from '../controls.ts';
import type { Button, Card } from '../kit/card.ts';
import { bold, joined, type Md, md, type Nothing, ping, quote, small } from '../kit/markdown.ts';
import { type Part, telling } from '../kit/parts.ts';
import { approve, openWorkshop, setLightLoad, showShip, suggestForm } from './controls.ts';

export function kindOfShip(seen: Seen): string {
  const { size, type } = shipOf(seen);
  return `${capitalised(size)} ${capitalised(type)} ship`;
}

/** One line for each holder, with what their load costs them. */
function rosterLines({ posts, resources, lightLoad }: Roster, seen: Seen): Md[] {
  const holders = [...new Set(posts.map(({ holderId }) => holderId))];
  const lines = holders.map((holderId) => {
    const held = posts.filter((post) => post.holderId === holderId);
    const names = held.map(({ name, rating }) => (name === 'Command' ? name : `${name}\u00a0${rating}`)).join(', ');
    if (holderId === null) return md`- Vacant: ${names}`;
    const cost = loadCost(
      held.map(({ name }) => name),
      lightLoad,
    );
    return md`- ${bold(seen.name(holderId))}: ${names}${cost > 0 && ` (−${cost} on each station roll)`}`;
  });
  return [
    ...lines,
    md`**Resources ${resources}**\n-# A search of the stores has a ${Math.min(resources, 6)} in 6 chance.`,
  ];
}

/** Offered on the cards that show a small crew what its load is. */
export function lightLoadOffer(seen: Seen): Button | Nothing {
  return isSmallCrew(seen) && !shipOf(seen).lightLoad && setLightLoad.button('EM: ease the load by 1', { on: true });
}

/** The draft as it stands, for the channel and for whoever is editing it. */
export function draftCard(seen: Seen): Card {
  const { name, elaborationId, approvals } = shipOf(seen);
  const roster = rosterOf(seen);
  const postless = crew(seen).filter(({ id }) => !roster.posts.some(({ holderId }) => holderId === id));
  const inFavour = players(seen).filter(({ id }) => approvals.includes(id));
  return {
    tone: 'ask',
    title: md`${name}`,
    lines: [
      small(`${kindOfShip(seen)} · draft`),
      quote(seen.prose(elaborationId)),
      ...rosterLines(roster, seen),
      postless.length > 0 && small(`No post: ${listed(postless.map((member) => member.name))}.`),
      inFavour.length > 0 && md`✅ Approved by ${listed(inFavour.map((seat) => seat.name))}.`,
    ],
  };
}

function publicDraft(seen: Seen): Card {
  const { stage, name, version } = shipOf(seen);
  if (stage !== 'draft') {
    return { lines: [md`-# The draft of ${name || 'a ship'} is closed.`], settled: true };
  }
  const pending = joined(yetToApprove(seen).map(ping), ' ');
  return {
    ...draftCard(seen),
    next:
      crew(seen).length === 0
        ? md`\nIt launches once it has a crew, and they approve.`
        : md`\n${pending} Approve it, or edit it. It launches when the crew agree.`,
    buttons: [
      approve.button('Approve', { version }, 'success'),
      openWorkshop.button('Edit', {}),
      suggestForm.button('EM: suggest', {}),
      lightLoadOffer(seen),
    ],
  };
}

export const shipCardParts: Part[] = [
  telling(shipDrafted, (_, seen) => publicDraft(seen)),
  telling(shipTouched, ({ how }) => ({ lines: [md`The ship is ${how}.`] })),
  telling(launched, ({ elaborationId, ...roster }, seen) => ({
    tone: 'good',
    title: md`${shipOf(seen).name} is launched`,
    lines: [small(kindOfShip(seen)), quote(seen.prose(elaborationId)), ...rosterLines(roster, seen)],
    next: md`\n${ping(gmSeat(seen))}, the ship is ready for its first \`/conflict\`.`,
    buttons: [showShip.button('Deck plan', {}), myTurn.button('My turn', {}), lightLoadOffer(seen)],
  })),
  telling(suggested, ({ textId }, seen) => ({
    lines: [md`The EM has a suggestion for the ship.`, quote(seen.prose(textId))],
    buttons: [openWorkshop.button('Edit the ship', {})],
  })),
];
