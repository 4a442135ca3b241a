import { MAX_NAME } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import { gm, player } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { crew } from '../../games/after-the-end/crew.ts';
import {
  plannedShip,
  SHIP_SIZES,
  SHIP_TYPES,
  STATIONS,
  type Station,
  shipOf,
  stations,
} from '../../games/after-the-end/ship.ts';
import {
  approveShip,
  approving,
  checkUnplanned,
  describeShip,
  drafting,
  MAX_ELABORATION,
  quickShip,
  sparePoint,
  suggest,
  swapRatings,
} from '../../games/after-the-end/shipyard.ts';
import type { Context } from '../context.ts';
import { myTurn } from '../controls.ts';
import type { Card, Cards, Choice } from '../kit/card.ts';
import { control, oneOf, readArg, yesOrNo } from '../kit/control.ts';
import { pickOneOrNone, textField } from '../kit/fields.ts';
import { md } from '../kit/markdown.ts';
import { text } from '../kit/options.ts';
import { command, form, on, owing, type Part } from '../kit/parts.ts';
import { approve, assignForm, describeForm, openWorkshop, showShip, suggestForm } from './controls.ts';
import { draftCard, lightLoadOffer } from './ship-card.ts';
import { choicesOf } from './wording.ts';

const swap = control('swap-ratings', {});
const spare = control('spare-point', { back: yesOrNo });
const quickForm = control('quick-ship', {});
const station = oneOf(STATIONS);

const rated = (some: readonly Station[]): Choice[] =>
  some.map(({ name, rating }) => ({ value: name, label: `${name} ${rating}` }));

/** A player's own copy of the draft, with the means to change it. */
export function workshopCard(seen: Seen): Card {
  const { stage, name, version, approvals } = plannedShip(seen);
  if (stage === 'launched') {
    return {
      lines: [md`**${name}** has launched, so its ratings are locked.`],
      buttons: [
        showShip.button('Deck plan', {}),
        assignForm.button('Posts', {}),
        !seen.viewer.gm && describeForm.button('Name and description', { first: false }),
        myTurn.button('My turn', {}),
      ],
    };
  }
  if (seen.viewer.gm) {
    const buttons = [suggestForm.button('Suggest', {}, 'primary'), lightLoadOffer(seen)];
    return { ...draftCard(seen), next: md`\nThe ship is the players’ to make. You can comment.`, buttons };
  }
  const approved = approvals.includes(player(seen, 'make the ship').id);
  const all = stations(seen);
  return {
    ...draftCard(seen),
    next: md`-# A change to numbers or posts clears every approval.`,
    selects: [
      swap.select({}, { placeholder: 'Swap two ratings', choices: rated(all), min: 2, max: 2 }),
      spare.select(
        { back: false },
        { placeholder: 'Move a point to Resources', choices: rated(all.filter(({ rating }) => rating > 1)) },
      ),
      spare.select(
        { back: true },
        { placeholder: 'Give a point back', choices: rated(all.filter(({ spared }) => spared > 0)) },
      ),
    ],
    buttons: [
      !approved && approve.button('Approve', { version }, 'success'),
      crew(seen).length > 0 && assignForm.button('Posts', {}),
      describeForm.button('Name and type', { first: false }),
    ],
  };
}

function workshop(ctx: Context): Promise<void> {
  if (shipOf(ctx.seen).stage === 'unplanned') return ctx.open(describeForm.address({ first: true }));
  return ctx.show(workshopCard(ctx.seen));
}

const TYPE_HINTS = [
  'Starts strong in Security and Helm',
  'Starts strong in Communications and Medical',
  'Starts strong in Navigation and Engineering',
];

export const workshopParts: Part[] = [
  command({
    name: 'ship create',
    description: 'Draft the ship together, or edit the draft',
    help: 'Any player drafts and any player edits. It launches when the crew have approved it, or when a majority have by the deadline.',
    run: workshop,
  }),
  on(openWorkshop, workshop),
  command({
    name: 'ship quick',
    description: 'Draft a ready ship, with posts dealt out and you in Command',
    options: { name: text('The ship’s name', { max: MAX_NAME }) },
    run: (ctx, { name }) => ctx.play(quickShip, name),
  }),
  form(quickForm, {
    fields: { name: textField('Name', { max: MAX_NAME, description: 'I fill in the rest, for the crew to approve.' }) },
    open(ctx) {
      checkUnplanned(ctx.seen);
      return { title: 'A quick ship' };
    },
    submit: (ctx, _, { name }) => ctx.play(quickShip, name),
  }),
  form(describeForm, {
    fields: {
      name: textField('Name', { max: MAX_NAME }),
      type: pickOneOrNone('Type', oneOf(SHIP_TYPES), {
        choices: choicesOf(SHIP_TYPES).map((choice, place) => ({ ...choice, description: TYPE_HINTS[place] })),
      }),
      size: pickOneOrNone('Size', oneOf(SHIP_SIZES), { choices: choicesOf(SHIP_SIZES) }),
      elaboration: textField('Description', {
        max: MAX_ELABORATION,
        passage: true,
        optional: true,
        placeholder: 'An ice hauler, older than anyone aboard',
      }),
    },
    open({ seen }, { first }) {
      player(seen, 'make the ship');
      if (first) checkUnplanned(seen);
      const { stage, name, type, size, elaborationId } = shipOf(seen);
      const open = stage !== 'launched';
      return {
        title: 'The ship',
        fields: {
          name: { value: name },
          type: open && { value: type },
          size: open && { value: size },
          elaboration: { value: seen.prose(elaborationId) },
        },
      };
    },
    submit: (ctx, { first }, values) =>
      ctx.play(describeShip, { first, ...values }, (seen) => !first && workshopCard(seen)),
  }),
  on(swap, (ctx, _, [one, other]) => {
    if (!other) refuse('A swap takes two stations.', 'Pick both at once.');
    return ctx.play(swapRatings, [readArg(station, one), readArg(station, other)], workshopCard);
  }),
  on(spare, (ctx, { back }, [name]) => ctx.play(sparePoint, { name: readArg(station, name), back }, workshopCard)),
  on(approve, (ctx, { version }) =>
    ctx.play(
      approveShip,
      version,
      (seen): Cards => ctx.onPrivateMessage && shipOf(seen).stage === 'draft' && workshopCard(seen),
    ),
  ),
  form(suggestForm, {
    fields: { suggestion: textField('Your suggestion', { max: MAX_ELABORATION, passage: true }) },
    open(ctx) {
      gm(ctx.seen, 'suggest from the side');
      return { title: 'A word on the ship' };
    },
    submit: (ctx, _, { suggestion }) => ctx.play(suggest, suggestion),
  }),

  owing(drafting, () => ({
    what: md`draft the ship (any one player)`,
    buttons: [describeForm.button('Draft the ship', { first: true }, 'primary'), quickForm.button('Quick ship', {})],
  })),
  // Approve is on the draft itself, since it counts only for what was seen.
  owing(approving, () => ({
    what: md`approve the ship`,
    buttons: [openWorkshop.button('Review the ship', {}, 'primary')],
  })),
];
