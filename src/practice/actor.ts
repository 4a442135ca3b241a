import { type Given, valuesByLabel } from './stand-in/client/by-label.ts';
import type { Client } from './stand-in/client/client.ts';
import type { OptionValues } from './stand-in/client/options.ts';
import type { StandIn } from './stand-in/index.ts';
import type { Interaction } from './stand-in/interactions.ts';
import { canSee } from './stand-in/permissions.ts';
import { possible } from './stand-in/refusals.ts';
import { buttonsIn } from './stand-in/shapes/tree.ts';

export interface Stage {
  discord: StandIn;
  /** Resolves when the bot has nothing left to do. */
  settle(): Promise<void>;
}

/** Plays one seat in one channel, to make a sample campaign by the same means as a person would. */
export class Actor {
  private readonly stage: Stage;
  private readonly app: Client;
  readonly userId: string;
  private readonly channelId: string;
  /** The last thing that this actor did. */
  last?: Interaction;

  constructor(stage: Stage, userId: string, channelId: string) {
    this.stage = stage;
    this.userId = userId;
    this.channelId = channelId;
    this.app = stage.discord.client(userId, channelId);
  }

  run(command: string, options: OptionValues = {}): Promise<void> {
    return this.finish(this.app.run(command.slice(1), options));
  }

  /** Presses the newest button whose label starts so. */
  press(label: string): Promise<void> {
    const { world } = this.stage.discord;
    const messages = world.channel(this.channelId).messageIds.map((id) => world.message(id));
    const found = messages
      .filter((message) => canSee(world, message, this.userId))
      .flatMap(({ id, components }) => buttonsIn(components).map((button) => ({ id, button })))
      .findLast(({ button }) => button.label?.startsWith(label));
    possible(found?.button.custom_id, `The sample campaign finds no “${label}” button.`);
    return this.finish(this.app.press(found.id, found.button.custom_id));
  }

  submit(answers: Record<string, Given | Given[]>): Promise<void> {
    possible(this.last?.modal, 'The sample campaign finds no open form.');
    return this.finish(this.app.submit(this.last, valuesByLabel(this.last.modal, answers)));
  }

  private async finish(interaction: Interaction): Promise<void> {
    this.last = interaction;
    await interaction.settled;
    await this.stage.settle();
  }
}
