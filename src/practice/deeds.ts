import * as z from 'zod';
import type { Room } from './room.ts';
import type { Interaction } from './stand-in/interactions.ts';
import { possible } from './stand-in/refusals.ts';
import type { Choice } from './stand-in/shapes/commands.ts';

const upload = z
  .object({ name: z.string(), contentType: z.string(), base64: z.base64() })
  .transform(({ base64, ...file }) => ({ ...file, bytes: Buffer.from(base64, 'base64') }));
const options = z.record(z.string(), z.union([z.string(), z.number(), z.boolean(), upload]));
const fields = z.record(z.string(), z.union([z.string(), z.boolean(), z.array(z.union([z.string(), upload]))]));
const [message, command, control, text] = [z.string(), z.string(), z.string(), z.string()];

const deed = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('run'), command, options }),
  z.object({ kind: z.literal('complete'), command, options, focused: z.string() }),
  z.object({ kind: z.literal('menu'), command, message }),
  z.object({ kind: z.literal('press'), message, control }),
  z.object({ kind: z.literal('choose'), message, control, picks: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), fields }),
  z.object({ kind: z.literal('close-form') }),
  z.object({ kind: z.literal('post'), text, files: z.array(upload).max(10) }),
  z.object({ kind: z.literal('edit'), message, text: text.trim().min(1).max(2000) }),
  z.object({ kind: z.literal('delete'), message }),
  z.object({ kind: z.literal(['react', 'unreact']), message, emoji: z.string() }),
  z.object({ kind: z.literal('start-thread'), name: text.trim().min(1).max(100) }),
  z.object({ kind: z.literal('skip'), hours: z.number().positive().max(24) }),
  z.object({ kind: z.literal('reset') }),
]);

export const deedRequest = z.object({ seat: z.string(), channel: z.string(), deed });

/** What someone does on the page. */
export type Deed = z.input<typeof deed>;
export type FileToSend = z.input<typeof upload>;

export interface Outcome {
  problem?: string;
  choices?: Choice[];
  /** A channel to go to. */
  channel?: string;
}

export async function perform(room: Room, { seat, channel, deed }: z.output<typeof deedRequest>): Promise<Outcome> {
  const { discord, forms } = room;
  const app = discord.client(seat, channel);
  const heard = async (interaction: Interaction): Promise<Outcome> => {
    await interaction.settled;
    possible(interaction.state === 'answered', 'The bot did not answer in time.');
    if (interaction.modal) forms.set(seat, interaction);
    return { choices: interaction.choices };
  };

  switch (deed.kind) {
    case 'run':
      return heard(app.run(deed.command, deed.options));
    case 'complete':
      return heard(app.complete(deed.command, deed.options, deed.focused));
    case 'menu':
      return heard(app.menu(deed.command, deed.message));
    case 'press':
      return heard(app.press(deed.message, deed.control));
    case 'choose':
      return heard(app.choose(deed.message, deed.control, deed.picks));
    case 'submit': {
      const opener = forms.get(seat);
      possible(opener, 'That form has closed. Open it again.');
      const outcome = await heard(app.submit(opener, deed.fields));
      forms.delete(seat);
      return outcome;
    }
    case 'start-thread': {
      const here = discord.world.channel(channel);
      possible(here.guildId, 'A thread needs a channel.');
      return {
        channel: discord.admin.addThread(discord.world.channel(here.parentId ?? here.id), deed.name, { id: seat }).id,
      };
    }
    case 'close-form':
      forms.delete(seat);
      break;
    case 'post':
      app.post(deed.text, deed.files);
      break;
    case 'edit':
      app.edit(deed.message, deed.text);
      break;
    case 'delete':
      app.delete(deed.message);
      break;
    case 'react':
    case 'unreact':
      app[deed.kind](deed.message, deed.emoji);
      break;
    case 'skip':
      await room.skip(deed.hours);
      break;
    case 'reset':
      await room.reset();
  }
  return {};
}
