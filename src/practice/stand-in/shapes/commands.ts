import { ApplicationCommandType as Kind, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import * as z from 'zod';
import { demand, demandUnique, parseBody } from '../refusals.ts';
import { text } from './components.ts';

const slashName = z
  .string()
  .regex(/^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$/u)
  .refine((name) => name === name.toLowerCase(), 'must be lower case');

export const choices = z
  .array(z.object({ name: text(100), value: z.union([z.string().max(100), z.number()]) }))
  .max(25);

const option = z.object({
  type: z.enum(Type),
  name: slashName,
  description: text(100),
  required: z.boolean().optional(),
  autocomplete: z.boolean().optional(),
  choices: choices.optional(),
  min_value: z.number().optional(),
  max_value: z.number().optional(),
  min_length: z.int().min(0).max(6000).optional(),
  max_length: z.int().min(1).max(6000).optional(),
  channel_types: z.array(z.int()).optional(),
  file_types: z.array(z.string()).max(10).optional(),
  get options(): z.ZodOptional<z.ZodArray<typeof option>> {
    return z.array(option).max(25).optional();
  },
});

const command = z.object({
  type: z.literal([Kind.ChatInput, Kind.User, Kind.Message]).default(Kind.ChatInput),
  name: text(32),
  description: z.string().max(100).default(''),
  options: z.array(option).max(25).optional(),
  contexts: z.array(z.literal([0, 1, 2])).nullish(),
  integration_types: z.array(z.literal([0, 1])).optional(),
  default_member_permissions: z.string().regex(/^\d+$/).nullish(),
  nsfw: z.boolean().optional(),
});

export type Choice = z.infer<typeof choices>[number];
export type CommandOption = z.infer<typeof option>;
export type Command = z.infer<typeof command>;

export const isBranch = (it: CommandOption): boolean => it.type === Type.Subcommand || it.type === Type.SubcommandGroup;

export function checkChoices(given: Choice[], type: Type): void {
  const wanted = type === Type.String ? 'string' : 'number';
  demand(
    given.every((it) => typeof it.value === wanted),
    `choice values must be ${wanted}s`,
  );
}

function checkLevel(options: CommandOption[], parent?: Type): void {
  demandUnique(
    options.map((it) => it.name),
    'option names',
  );
  demand(options.every(isBranch) || !options.some(isBranch), 'subcommands cannot sit beside options');
  for (const [index, it] of options.entries()) {
    demand(!it.required || index === 0 || options[index - 1]?.required, `required ${it.name} follows an optional one`);
    demand(parent !== Type.SubcommandGroup || it.type === Type.Subcommand, 'a group holds only subcommands');
    demand(parent !== Type.Subcommand || !isBranch(it), 'nested too deeply');
    demand(isBranch(it) ? !it.required : !it.options?.length, `${it.name} has a field that its type does not take`);
    demand(!(it.autocomplete && it.choices?.length), `${it.name} has both autocomplete and choices`);
    const suggests = it.autocomplete || it.choices?.length;
    demand(!suggests || [Type.String, Type.Integer, Type.Number].includes(it.type), `${it.name} cannot offer choices`);
    checkChoices(it.choices ?? [], it.type);
    checkLevel(it.options ?? [], it.type);
  }
}

function size(it: Command | CommandOption): number {
  const offered = 'choices' in it ? (it.choices ?? []) : [];
  const own = [it.name, it.description, ...offered.flatMap((choice) => [choice.name, choice.value])].join('');
  return (it.options ?? []).reduce((sum, child) => sum + size(child), own.length);
}

export function parseCommands(body: unknown): Command[] {
  const commands = parseBody(z.array(command), body);
  demandUnique(
    commands.map((it) => `${it.type} ${it.name}`),
    'command names',
  );
  for (const it of commands) {
    const slash = it.type === Kind.ChatInput;
    demand(commands.filter((other) => other.type === it.type).length <= (slash ? 100 : 15), 'too many commands');
    demand(size(it) <= 8000, `${it.name} is over 8000 characters`);
    if (slash) parseBody(z.object({ name: slashName, description: text(100) }), it);
    else demand(!it.description && !it.options?.length, 'a menu command takes no description or options');
    checkLevel(it.options ?? []);
  }
  return commands;
}
