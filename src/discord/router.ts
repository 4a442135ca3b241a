import {
  type APIApplicationCommandInteraction,
  type APIApplicationCommandInteractionDataOption,
  type APIInteraction,
  type APIModalSubmitInteraction,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  InteractionType,
} from 'discord-api-types/v10';
import { LRUCache } from 'lru-cache';
import type { Game } from '../engine/game.ts';
import { Refusal, refuse } from '../engine/refusal.ts';
import { seated } from '../engine/seats.ts';
import { tidyLine } from '../engine/text.ts';
import { Repeated } from '../play/play.ts';
import { Context } from './context.ts';
import type { Address, Button } from './kit/card.ts';
import { readCustomId } from './kit/control.ts';
import { typedIn } from './kit/fields.ts';
import type { Services } from './services.ts';
import { refusalCard, refusalOf } from './views/refusal.ts';
import { isPlayedAt } from './whereabouts.ts';

const ACTIONS_A_MINUTE = 120;

/** What the caller typed, and the way back to it, in case they are refused. */
interface Attempt {
  name?: string;
  typed: string[];
  fix?: Button;
}

/** Takes each interaction to its part, and turns whatever goes wrong into a private answer. */
export class Router {
  readonly #services: Services;
  /** Discord may repeat an event. Moves are guarded on disk too, but reads and anonymous moves are not. */
  readonly #recent = new LRUCache<string, true>({ max: 5000 });
  /** Each person's actions in this minute. */
  readonly #tallies = new Map<string, number>();
  #minute = 0;

  constructor(services: Services) {
    this.#services = services;
  }

  async handle(interaction: APIInteraction): Promise<void> {
    if (this.#recent.has(interaction.id)) return;
    this.#recent.set(interaction.id, true);
    const ctx = new Context(interaction, this.#services);
    if (interaction.type === InteractionType.ApplicationCommandAutocomplete) return suggest(ctx, interaction.data);

    const attempt: Attempt = { typed: [] };
    try {
      this.#count(ctx);
      await dispatch(ctx, attempt);
    } catch (error) {
      if (error instanceof Repeated) return;
      const refusal = refusalOf(error, () => this.#services.report(error, attempt.name));
      await ctx.show(refusalCard(refusal, attempt.typed, attempt.fix), { keep: true });
    }
  }

  #count({ person }: Context): void {
    const minute = Math.floor(this.#services.play.clock() / 60_000);
    if (minute !== this.#minute) this.#tallies.clear();
    this.#minute = minute;
    const actions = (this.#tallies.get(person.userId) ?? 0) + 1;
    this.#tallies.set(person.userId, actions);
    if (actions > ACTIONS_A_MINUTE && !this.#services.brisk) {
      refuse(`That is more than ${ACTIONS_A_MINUTE} actions in a minute.`, 'Wait a minute, then try again.');
    }
  }
}

function dispatch(ctx: Context, attempt: Attempt): Promise<void> | undefined {
  const { interaction, catalog } = ctx;
  if (interaction.type === InteractionType.ApplicationCommand) return runCommand(ctx, interaction, attempt);

  if (interaction.type === InteractionType.MessageComponent) {
    const { name, args } = enter(ctx, interaction.data.custom_id, attempt);
    if (catalog.find('form', name)) return ctx.open({ name, args });
    return catalog.called('handler', name).run(ctx, args, 'values' in interaction.data ? interaction.data.values : []);
  }

  return interaction.type === InteractionType.ModalSubmit ? submitForm(ctx, interaction, attempt) : undefined;
}

async function submitForm(ctx: Context, { data }: APIModalSubmitInteraction, attempt: Attempt): Promise<void> {
  const typed = typedIn(data);
  attempt.typed = Object.values(typed).flat();
  const address = enter(ctx, data.custom_id, attempt);
  const { submit, anonymous } = ctx.catalog.called('form', address.name);
  const key = ctx.formKey(address);
  const { refusedForms } = ctx.services;
  try {
    await submit(ctx, address.args, typed);
  } catch (error) {
    const hasSeat = ctx.campaign !== undefined && ctx.seen.seat !== undefined;
    await refusedForms.keep(key, typed, hasSeat && !anonymous);
    attempt.fix = { label: 'Fix', style: 'primary', address };
    throw error;
  }
  await refusedForms.forget(key);
}

/** A control works in its own campaign's channel and threads, and in the direct messages of those who sit there. */
function enter(ctx: Context, customId: string, attempt: Attempt): Address {
  const { address, campaignId } = readCustomId(customId);
  const part = ctx.catalog.find('form', address.name) ?? ctx.catalog.called('handler', address.name);
  attempt.name = part.name;
  if (campaignId === 0) return address;

  const campaign = ctx.services.store.campaign(campaignId);
  if (!campaign) refuse('That campaign has been deleted.', 'Start another with /campaign start.');
  if (ctx.where && !isPlayedAt(campaign, ctx.where)) {
    refuse('That campaign is played in another channel now.', 'Use /status there; /inbox has the link.');
  }
  ctx.campaign = campaign;
  if (!ctx.where) seated(ctx.seen);
  checkGame(ctx, 'That', part);
  return address;
}

interface Call {
  name: string;
  options?: APIApplicationCommandInteractionDataOption[] | undefined;
}

/** Joins a command's name to its subcommand's, and gives the options under it. */
function innermost({ name, options = [] }: Call): {
  name: string;
  options: { name: string; value?: unknown; focused?: boolean }[];
} {
  const [first] = options;
  if (first?.type !== ApplicationCommandOptionType.Subcommand) return { name, options };
  return { name: `${name} ${first.name}`, options: first.options ?? [] };
}

function runCommand(ctx: Context, { data }: APIApplicationCommandInteraction, attempt: Attempt): Promise<void> {
  ctx.findCampaign();
  if (data.type === ApplicationCommandType.Message) {
    const menu = ctx.catalog.called('menu', data.name);
    attempt.name = menu.name;
    checkGame(ctx, menu.name, menu);
    return menu.run(ctx, data.resolved.messages[data.target_id] ?? refuse('That message is gone.', 'Pick another.'));
  }

  const { name, options } = innermost(data);
  const command = ctx.catalog.called('command', name);
  attempt.name = name;
  attempt.typed = options.map(({ value }) => String(value));
  checkGame(ctx, `/${name}`, command);
  const values: Record<string, unknown> = {};
  for (const [key, option] of Object.entries(command.options ?? {})) {
    values[key] = option.read(options.find((given) => given.name === key)?.value, key, ctx);
  }
  return command.run(ctx, values);
}

function checkGame(ctx: Context, name: string, { game, elsewhere }: { game?: Game; elsewhere?: string }): void {
  if (!game || ctx.seen.game === game) return;
  const instead = elsewhere ?? 'See /help for this game’s commands.';
  refuse(`${name} belongs to ${game.title}, and this table plays ${ctx.seen.game.title}.`, instead);
}

async function suggest(ctx: Context, data: Call): Promise<void> {
  const { name, options } = innermost(data);
  const focused = options.find((option) => option.focused);
  let names: readonly string[] = [];
  try {
    ctx.findCampaign();
    const command = ctx.catalog.called('command', name);
    checkGame(ctx, name, command);
    const option = focused && command.options?.[focused.name];
    const longest = Math.min(Number(option?.definition.max_length), 100);
    const offered = (await option?.suggest?.(ctx, String(focused?.value))) ?? [];
    // A choice that is longer than its option allows could be picked but never sent.
    names = offered.map(tidyLine).filter(({ length }) => length > 0 && length <= longest);
  } catch (error) {
    if (!(error instanceof Refusal)) ctx.services.report(error, name);
  }
  await ctx.responder.suggest([...new Set(names)].slice(0, 25).map((value) => ({ name: value, value })));
}
