import type { RawFile, RequestData } from '@discordjs/rest';
import {
  type APIApplicationCommandOptionChoice,
  type APIInteraction,
  type APIMessage,
  type APIModalInteractionResponseCallbackData,
  InteractionResponseType as Callback,
  ComponentType,
  MessageFlags,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord-api-types/v10';
import { faultOf } from '../log.ts';
import type { Message } from './kit/layout.ts';
import type { Services } from './services.ts';

/** Asks for the id of the message that the answer becomes. */
const WITH_RESPONSE = '?with_response=true';

/**
 * One interaction's answers, in an order that Discord accepts. A failed answer is logged and never thrown: the move
 * behind it stands, and /status shows what was missed.
 */
export class Responder {
  readonly #interaction: APIInteraction;
  readonly #services: Services;
  #stage: 'fresh' | 'deferred' | 'deferred in public' | 'answered' = 'fresh';

  constructor(interaction: APIInteraction, services: Services) {
    this.#interaction = interaction;
    this.#services = services;
  }

  get fresh(): boolean {
    return this.#stage === 'fresh';
  }

  get answered(): boolean {
    return this.#stage === 'answered';
  }

  /** Gives the new message's id, or nothing if it may not have arrived. Only as the first answer. */
  async inPublic({ body, files }: Message): Promise<string | undefined> {
    const result = await this.#callback(Callback.ChannelMessageWithSource, body, files, WITH_RESPONSE);
    return (result as RESTPostAPIInteractionCallbackWithResponseResult | undefined)?.interaction?.response_message_id;
  }

  /** Redraws the message whose button was pressed, and says whether that worked. Only as the first answer. */
  async inPlace({ body, files }: Message): Promise<boolean> {
    return (await this.#callback(Callback.UpdateMessage, body, files)) !== undefined;
  }

  /** Says whether it arrived. */
  async inPrivate({ body, files }: Message): Promise<boolean> {
    const hidden = { ...body, flags: body.flags | MessageFlags.Ephemeral };
    if (this.fresh) return (await this.#callback(Callback.ChannelMessageWithSource, hidden, files)) !== undefined;
    if (this.#stage === 'deferred') return this.asDeferred({ body, files });
    // A follow-up would take the place of a public placeholder, and be public too.
    if (this.#stage === 'deferred in public') await this.withdraw();
    if (!this.answered) return false;
    if (files.length === 0) return (await this.#send('post', this.#route(), { body: hidden })) !== undefined;
    // Discord documents a Components V2 follow-up as taking no files, but an edit may add them.
    const waiting = { flags: hidden.flags, components: [{ type: ComponentType.TextDisplay, content: 'Uploading…' }] };
    const sent = (await this.#send('post', this.#route(), { body: waiting })) as APIMessage | undefined;
    return sent !== undefined && this.#fillIn(sent.id, { body, files });
  }

  /** Fills in the placeholder, whose audience was fixed by `defer`. */
  asDeferred(message: Message): Promise<boolean> {
    this.#stage = 'answered';
    return this.#fillIn('@original', message);
  }

  /** Takes the placeholder away. */
  async withdraw(): Promise<void> {
    if ((await this.#send('delete', `${this.#route()}/messages/@original`, {})) !== undefined) this.#stage = 'answered';
  }

  async defer(inPublic = false): Promise<void> {
    if (!this.fresh) return;
    await this.#callback(Callback.DeferredChannelMessageWithSource, { flags: inPublic ? 0 : MessageFlags.Ephemeral });
    this.#stage = inPublic ? 'deferred in public' : 'deferred';
  }

  async modal(modal: APIModalInteractionResponseCallbackData): Promise<void> {
    await this.#callback(Callback.Modal, modal);
  }

  async suggest(choices: APIApplicationCommandOptionChoice[]): Promise<void> {
    await this.#callback(Callback.ApplicationCommandAutocompleteResult, { choices });
  }

  async #fillIn(messageId: string, { body, files }: Message): Promise<boolean> {
    return (await this.#send('patch', `${this.#route()}/messages/${messageId}`, { body, files })) !== undefined;
  }

  #route(): `/${string}` {
    return Routes.webhook(this.#interaction.application_id, this.#interaction.token);
  }

  #callback(type: Callback, data: object, files: RawFile[] = [], query = ''): Promise<unknown> {
    if (!this.fresh) throw new Error('An interaction was answered twice');
    this.#stage = 'answered';
    const { id, token } = this.#interaction;
    const route = Routes.interactionCallback(id, token);
    const body = { type, data };
    if (files.length > 0) return this.#send('post', route, { body, files, query: new URLSearchParams(query) });
    return this.#services.api.callbacks.post(route + query, body).catch((error) => this.#lost(error));
  }

  async #send(method: 'post' | 'patch' | 'delete', route: `/${string}`, data: RequestData): Promise<unknown> {
    try {
      return (await this.#services.api.answer(method, route, data)) ?? null;
    } catch (error) {
      return this.#lost(error);
    }
  }

  #lost(error: unknown): undefined {
    this.#services.log.warn({ fault: faultOf(error) }, 'An answer to an interaction did not arrive');
  }
}
