import { hash } from 'node:crypto';
import {
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Routes,
} from 'discord-api-types/v10';
import { factsTable } from '../store/schema/bookkeeping.ts';
import type { Catalog } from './catalog.ts';
import type { Command } from './kit/parts.ts';
import type { Services } from './services.ts';

export interface Definition {
  name: string;
  type: ApplicationCommandType;
  [more: string]: unknown;
}

function scope(inDms: boolean): object {
  const contexts = [InteractionContextType.Guild, ...(inDms ? [InteractionContextType.BotDM] : [])];
  return { contexts, integration_types: [ApplicationIntegrationType.GuildInstall] };
}

function bodyOf({ description, options = {} }: Command): object {
  return {
    description,
    options: Object.entries(options).map(([name, { definition, required }]) => ({ name, required, ...definition })),
  };
}

/** The commands as Discord is told of them. */
export function definitions(catalog: Catalog): Definition[] {
  const type = ApplicationCommandType.ChatInput;
  const commands = catalog.all('command');
  const plain = commands
    .filter(({ name }) => !name.includes(' '))
    .map((command) => ({ name: command.name, type, ...bodyOf(command), ...scope(command.inDms === true) }));
  const groups = catalog.all('group').map(({ name, description }) => {
    const members = commands.filter((command) => command.name.startsWith(`${name} `));
    const options = members.map((command) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name: command.name.slice(name.length + 1),
      ...bodyOf(command),
    }));
    return { name, type, description, options, ...scope(members.some(({ inDms }) => inDms)) };
  });
  const menus = catalog
    .all('menu')
    .map(({ name }) => ({ name, type: ApplicationCommandType.Message, ...scope(false) }));
  return [...plain, ...groups, ...menus];
}

/** Only when they have changed, since Discord allows few command changes a day. */
export async function registerCommands({ catalog, store, api, applicationId, log }: Services): Promise<void> {
  const body = definitions(catalog);
  const fact = { name: 'commands', value: hash('sha1', JSON.stringify([applicationId, body])) };
  const facts = store.records(factsTable);
  if (facts.where(fact).length > 0) return;
  await api.call('put', Routes.applicationCommands(applicationId), { body });
  await store.commits.now(() => facts.put(fact));
  log.info({ commands: body.length }, 'Registered the commands');
}
