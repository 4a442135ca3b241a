import type { Owed } from '../play/outbox.ts';
import type { Played } from '../play/play.ts';
import type { Context } from './context.ts';
import { compose, marked } from './delivery/compose.ts';
import { redrawInPlace } from './delivery/live-cards.ts';
import type { Card, Cards } from './kit/card.ts';
import { cardsIn } from './kit/layout.ts';
import { md } from './kit/markdown.ts';

/** Tells the mover, and where it can the whole channel, of a move that is on disk already. */
export async function answerMove(ctx: Context, played: Played<unknown>, afterword: () => Cards): Promise<void> {
  const { responder, catalog } = ctx;
  const { carried } = ctx.services.delivery;
  const { response, held } = played;
  const cards: Card[] = [];
  const unsent = response ? [response, ...held] : [...held];
  if (response) carried.begin(response);
  try {
    for (const event of played.forMover) cards.push(...catalog.tell(event, ctx.seen));
    cards.push(...cardsIn(afterword()));
    for (const owed of [...unsent]) {
      if (owed !== response) cards.push(...(await sendDirectly(ctx, played, owed)));
      else if (!(await respondWith(ctx, played, owed))) carried.release(owed);
      unsent.shift();
    }
  } finally {
    // After a fault, whatever stayed held would block its channel until a restart.
    for (const owed of unsent) carried.release(owed);
  }
  if (cards.length > 0) return ctx.show(cards);
  if (responder.answered || (responder.fresh && (await redrawInPlace(ctx)))) return;
  await ctx.show({ tone: 'good', lines: [md`Done.`] });
}

/** Says whether the response got it across. If not, the outbox must. */
async function respondWith({ services, responder }: Context, played: Played<unknown>, owed: Owed): Promise<boolean> {
  const composed = compose(services, owed, played, played.after);
  const [first] = composed.messages;
  // An upload could outlast the three seconds.
  const messageId = first?.files.length === 0 ? await responder.inPublic(marked(first, owed, 0)) : undefined;
  if (messageId) services.delivery.carried.arrived(owed, messageId, composed);
  return Boolean(messageId);
}

/** Gives the cards to show in its place if the direct message fails. */
async function sendDirectly(ctx: Context, { events }: Played<unknown>, owed: Owed): Promise<Card[]> {
  const cards = events.filter((_, index) => owed.events.includes(index)).flatMap((e) => ctx.catalog.tell(e, ctx.seen));
  await ctx.defer();
  if (await ctx.services.delivery.sendOrDrop(owed))
    return [{ tone: 'secret', lines: [md`It is in your direct messages.`] }];
  return [{ lines: [md`I could not send you a direct message, so here it is.`] }, ...cards];
}
