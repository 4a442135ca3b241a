import {
  type APIInteraction,
  type APIInteractionDataResolved,
  MessageFlags,
  PermissionFlagsBits,
} from 'discord-api-types/v10';
import type { Campaign } from '../engine/campaign.ts';
import type { Move } from '../engine/move.ts';
import { refuse } from '../engine/refusal.ts';
import type { Source } from '../engine/rows.ts';
import type { Seen } from '../engine/seen.ts';
import type { Person } from '../engine/table.ts';
import type { Cause, Played } from '../play/play.ts';
import { answerMove } from './answer.ts';
import type { Catalog } from './catalog.ts';
import type { Address, Cards } from './kit/card.ts';
import { customId } from './kit/control.ts';
import { modalOf } from './kit/fields.ts';
import { layout } from './kit/layout.ts';
import { displayName } from './kit/options.ts';
import type { FormKey } from './refused-forms.ts';
import { Responder } from './responder.ts';
import type { Services } from './services.ts';
import { campaignAt, placeIn, type Whereabouts, whereaboutsOfInteraction } from './whereabouts.ts';

/** What to tell the mover privately once a move is made. `seen` is their own view of the campaign after it. */
export type Afterword<Result> = (seen: Seen, result: Result) => Cards;

/** One command, press or submitted form: who made it, where, and the ways to answer. */
export class Context {
  readonly interaction: APIInteraction;
  readonly services: Services;
  readonly catalog: Catalog;
  readonly responder: Responder;
  readonly person: Person;
  /** Nothing, in a direct message. */
  readonly where: Whereabouts | undefined;
  /** The channel's campaign, or the one that a button names. */
  campaign: Campaign | undefined;
  #seen: Seen | undefined;
  /** The campaign as the caller's move left it. */
  #after: Source | undefined;

  constructor(interaction: APIInteraction, services: Services) {
    const { member } = interaction;
    const user = member?.user ?? interaction.user;
    if (!user) throw new Error('An interaction came from nobody');
    const moderator = (BigInt(member?.permissions ?? 0) & PermissionFlagsBits.ManageChannels) !== 0n;
    this.interaction = interaction;
    this.services = services;
    this.catalog = services.catalog;
    this.responder = new Responder(interaction, services);
    this.person = { userId: user.id, name: displayName(user, member?.nick), moderator };
    this.where = whereaboutsOfInteraction(interaction);
  }

  findCampaign(): void {
    this.campaign = this.where && campaignAt(this.services.store, this.where);
  }

  /** The campaign as the caller may see it. Refuses if there is none here. */
  get seen(): Seen {
    this.#seen ??= this.services.play.see(this.needCampaign(), this.person.userId, this.#after);
    return this.#seen;
  }

  get resolved(): APIInteractionDataResolved {
    const { data } = this.interaction;
    return (data && 'resolved' in data && (data.resolved as APIInteractionDataResolved)) || {};
  }

  /** Whether a button or form on a message that only the caller sees led here. */
  get onPrivateMessage(): boolean {
    return ((this.interaction.message?.flags ?? 0) & MessageFlags.Ephemeral) !== 0;
  }

  needCampaign(): Campaign {
    return this.campaign ?? refuse('There is no campaign in this channel.', 'Start one with /campaign start.');
  }

  /** Makes a move and answers with what came of it. A refusal is thrown, for the router to show. */
  async play<Input, Result>(move: Move<Input, Result>, input: Input, afterword?: Afterword<Result>): Promise<void> {
    const { id } = this.needCampaign();
    const catchingUp = this.catchUp(id);
    if (catchingUp) await catchingUp;
    await this.answer(
      await this.services.play.move(id, this.cause(move.policy === 'anonymous'), move, input),
      afterword,
    );
  }

  /** No move may come before the reactions and posts that were made while the bot was down. */
  catchUp(campaignId: number): Promise<void> | undefined {
    const reading = this.services.missed.read(campaignId);
    const deferring = reading && this.defer();
    // A refusal that overtook the defer would be lost, and leave the bot thinking for ever.
    return reading?.finally(() => deferring);
  }

  /** With `catchUp` and `answer`, for a move that `play` cannot make alone. */
  cause(anonymous = false): Cause {
    const { person, where, campaign } = this;
    const place = where && (campaign ? placeIn(campaign, where) : { channelId: where.channelId, aside: false });
    // A public response names its caller.
    const answers = this.responder.fresh && !anonymous ? 'publicly' : 'privately';
    return { person, place, id: this.interaction.id, answers };
  }

  answer<Result>(played: Played<Result>, afterword?: Afterword<Result>): Promise<void> {
    this.campaign = played.after.campaign;
    this.#after = played.after;
    this.#seen = undefined;
    return answerMove(this, played, () => afterword?.(this.seen, played.result));
  }

  /** Answers privately. A private card whose button led here is replaced, unless `keep`. */
  async show(cards: Cards, { keep = false } = {}): Promise<void> {
    for (const message of layout(cards, this.campaign?.id ?? 0)) {
      // An upload could outlast the three seconds.
      if (message.files.length > 0) await this.defer();
      const replace = !keep && this.responder.fresh && this.onPrivateMessage;
      await (replace ? this.responder.inPlace(message) : this.responder.inPrivate(message));
    }
  }

  /** Says something in public that is no move, in one message. Build it from `seen.forTable()`. */
  async announce(cards: Cards | (() => Promise<Cards>)): Promise<void> {
    const slow = typeof cards === 'function';
    if (slow) await this.responder.defer(true);
    const [message] = layout(slow ? await cards() : cards, this.campaign?.id ?? 0);
    if (message) await (slow ? this.responder.asDeferred(message) : this.responder.inPublic(message));
  }

  /** Buys fifteen minutes. Whatever follows is answered privately, and public news goes through the outbox. */
  defer(): Promise<void> {
    return this.responder.defer();
  }

  /** Opens a form, as in `ctx.open(respond.address({ conflictId }))`. It must be the first answer. */
  open(address: Address): Promise<void> {
    const { fields, open } = this.catalog.called('form', address.name);
    const key = this.formKey(address);
    return this.responder.modal(
      modalOf(key.form, fields, open(this, address.args), this.services.refusedForms.find(key)),
    );
  }

  formKey(address: Address): FormKey {
    const campaignId = this.campaign?.id ?? 0;
    return { campaignId, userId: this.person.userId, form: customId(address, campaignId) };
  }
}
