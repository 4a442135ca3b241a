import { PermissionFlagsBits as Bits, ApplicationCommandOptionType as Type } from 'discord-api-types/v10';
import type { Channel, RegisteredCommand, Upload } from '../model.ts';
import { permissionsIn } from '../permissions.ts';
import { Impossible, possible } from '../refusals.ts';
import { type CommandOption, isBranch } from '../shapes/commands.ts';
import type { World } from '../world.ts';
import type { Resolved } from './resolved.ts';

export type OptionValues = Record<string, string | number | boolean | Upload>;

/** A command as it is picked: `/ship quick`, with the options of that last word. */
export interface Runnable {
  name: string;
  description: string;
  command: RegisteredCommand;
  branches: CommandOption[];
  options: CommandOption[];
}

function leaves(command: RegisteredCommand, branches: CommandOption[]): Runnable[] {
  const { description, options = [] } = branches.at(-1) ?? command;
  if (options.some(isBranch)) return options.flatMap((branch) => leaves(command, [...branches, branch]));
  return [{ name: [command, ...branches].map((it) => it.name).join(' '), description, command, branches, options }];
}

export function runnables(world: World, channel: Channel, userId: string, named?: string): Runnable[] {
  const held = permissionsIn(world, channel, userId);
  const offered = ({ name, contexts, default_member_permissions: needed }: RegisteredCommand): boolean => {
    if (named !== undefined && !`${named} `.startsWith(`${name} `)) return false;
    if (contexts && !contexts.includes(channel.guildId ? 0 : 1)) return false;
    const wanted = needed === '0' ? Bits.Administrator : BigInt(needed ?? 0);
    return !channel.guildId || (held & wanted) === wanted;
  };
  return held & Bits.UseApplicationCommands ? world.state.commands.filter(offered).flatMap((it) => leaves(it, [])) : [];
}

function checked(option: CommandOption, value: OptionValues[string], resolved: Resolved): unknown {
  const { name, choices } = option;
  if (choices?.length) {
    const choice = choices.find((it) => it.value === value) ?? choices.find((it) => it.name === value);
    possible(choice, `“${name}” takes one of: ${choices.map((it) => it.value).join(', ')}.`);
    return choice.value;
  }
  switch (option.type) {
    case Type.String: {
      const { min_length: least = 1, max_length: most = 6000 } = option;
      const length = typeof value === 'string' ? [...value].length : -1;
      possible(length >= least && length <= most, `“${name}” takes text of ${least} to ${most} characters.`);
      return value;
    }
    case Type.Integer:
    case Type.Number: {
      const { min_value: least = Number.MIN_SAFE_INTEGER, max_value: most = Number.MAX_SAFE_INTEGER } = option;
      possible(typeof value === 'number', `“${name}” takes a number.`);
      possible(option.type === Type.Number || Number.isInteger(value), `“${name}” takes a whole number.`);
      possible(value >= least && value <= most, `“${name}” takes a number from ${least} to ${most}.`);
      return value;
    }
    case Type.Boolean:
      possible(typeof value === 'boolean', `“${name}” takes true or false.`);
      return value;
    case Type.User:
    case Type.Mentionable:
      return resolved.user(String(value));
    case Type.Channel:
      return resolved.channel(String(value), option.channel_types);
    case Type.Attachment:
      return resolved.file(value);
    default:
      throw new Impossible('This server has no roles to pick.');
  }
}

/** While one option is focused, the person is still typing, and required ones may be missing. */
export function commandData(it: Runnable, values: OptionValues, resolved: Resolved, focused?: string): object {
  const missing = it.options.find((option) => option.required && values[option.name] === undefined);
  possible(focused || !missing, `/${it.name} needs “${missing?.name}”.`);
  const given = Object.entries(values).map(([name, value]) => {
    const option = it.options.find((candidate) => candidate.name === name);
    possible(option, `/${it.name} has no option “${name}”.`);
    const typed =
      name === focused ? { value: String(value), focused: true } : { value: checked(option, value, resolved) };
    return { name, type: option.type, ...typed };
  });
  const options = it.branches.reduceRight<object[]>((inner, { name, type }) => [{ name, type, options: inner }], given);
  const { id, name, type } = it.command;
  return { id, name, type, options: options.length > 0 ? options : undefined, resolved: resolved.data };
}
