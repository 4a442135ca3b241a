import { player } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { crew } from '../../games/after-the-end/crew.ts';
import {
  keeperOf,
  type Post,
  plannedShip,
  postOf,
  resourcesOf,
  shipOf,
  stations,
  vacantPosts,
} from '../../games/after-the-end/ship.ts';
import { sketched, sketchShip } from '../../games/after-the-end/shipyard.ts';
import { type DeckPlan, drawShip } from '../../pictures/index.ts';
import type { Context } from '../context.ts';
import type { Cards, Picture } from '../kit/card.ts';
import { bold, md, quote } from '../kit/markdown.ts';
import { attachment } from '../kit/options.ts';
import { command, group, on, type Part, telling } from '../kit/parts.ts';
import { downloadImage, storedPicture } from '../kit/uploads.ts';
import { openLedger, openWorkshop, showShip } from './controls.ts';
import { postButtons } from './posts.ts';

function deckPlanOf(seen: Seen): DeckPlan {
  const { name, type, size } = plannedShip(seen);
  const members = crew(seen);
  const holder = (post: Post): string | null => keeperOf(post, members)?.name ?? null;
  return {
    name,
    type,
    size,
    commander: holder(postOf(seen, 'Command')),
    resources: resourcesOf(seen),
    stations: stations(seen).map((post) => {
      const { rating, damage, failed } = post;
      return { name: post.name, rating, damage, failed, holder: holder(post) };
    }),
  };
}

const sketchOf = (seen: Seen, imageId: number | null): Picture | undefined =>
  storedPicture(seen, imageId, `The crew’s own sketch of ${shipOf(seen).name}`);

/** Reads the ship now, and gives a way to draw it later. */
function deckPlanCards(seen: Seen): () => Promise<Cards> {
  const plan = deckPlanOf(seen);
  const { name, stage, elaborationId, layoutId } = shipOf(seen);
  const draft = stage === 'draft';
  const card = {
    title: md`${name}${draft && ' (draft)'}`,
    lines: [quote(seen.prose(elaborationId))],
    buttons: draft
      ? [openWorkshop.button('Edit', {})]
      : [openLedger.button('Stores', { page: 0 }), ...(vacantPosts(seen).length > 0 ? postButtons(seen) : [])],
  };
  const sketch = sketchOf(seen, layoutId);
  return async () => {
    const { png, alt } = await drawShip(plan);
    return [
      { ...card, picture: { name: 'deck-plan.png', bytes: png, alt } },
      sketch && { lines: [md`-# The crew’s own sketch`], picture: sketch },
    ];
  };
}

const show = (ctx: Context): Promise<void> => ctx.announce(deckPlanCards(ctx.seen.forTable()));

export async function keepsakes(seen: Seen): Promise<Cards> {
  return shipOf(seen).stage === 'launched' && deckPlanCards(seen)();
}

export const deckPlanParts: Part[] = [
  group('ship', 'Make, see and run the ship'),
  command({
    name: 'ship show',
    description: 'Post the deck plan, with each station’s holder and state',
    run: show,
  }),
  on(showShip, show),
  command({
    name: 'ship layout',
    description: 'Keep the crew’s own sketch of the ship',
    help: 'It takes the place of any earlier sketch, and appears with /ship show.',
    options: { image: attachment('A PNG, JPEG, GIF or WebP of up to 8 MB') },
    async run(ctx, { image }) {
      player(ctx.seen, 'draw the layout');
      plannedShip(ctx.seen);
      await ctx.defer();
      await ctx.play(sketchShip, await downloadImage(image));
    },
  }),
  telling(sketched, ({ imageId, seatId }, seen) => ({
    lines: [md`${bold(seen.name(seatId))} sketches the ship’s layout.`],
    picture: sketchOf(seen, imageId),
  })),
];
