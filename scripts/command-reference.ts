// Writes docs/commands.md from the definitions that Discord is given.
import { writeFileSync } from 'node:fs';
import { Catalog } from '../src/discord/catalog.ts';
import { usage } from '../src/discord/commands/help.ts';
import { features } from '../src/discord/features.ts';
import { games } from '../src/games/index.ts';
import { packagePath } from '../src/paths.ts';

const cell = (text) => text.replaceAll('|', '\\|');

function optionLine([name, { definition }]) {
  const { description, choices, max_length, min_value, max_value } = definition;
  const range = max_value !== undefined && `${min_value} to ${max_value}`;
  const limit =
    choices?.map((choice) => choice.name).join(', ') || range || (max_length > 100 && `up to ${max_length} characters`);
  return `\`${name}\`: ${description}${limit ? ` (${limit})` : ''}`;
}

function section(catalog, game) {
  const commands = catalog.all('command').filter((command) => command.game === game);
  const rows = commands
    .toSorted((a, b) => a.name.split(' ')[0].localeCompare(b.name.split(' ')[0], 'en'))
    .map((command) => {
      const about = [`${command.description}.`, command.help].filter(Boolean).join(' ');
      return `| \`${usage(command)}\` | ${cell([about, ...Object.entries(command.options ?? {}).map(optionLine)].join('<br>'))} |`;
    });
  const menus = catalog.all('menu').filter((menu) => menu.game === game);
  const menuRows = menus.map(
    ({ name, description }) => `| A message's Apps menu: **${name}** | ${cell(description)}. |`,
  );
  return [
    `## ${game?.title ?? 'Both games'}`,
    '',
    '| Command | What it does |',
    '|---|---|',
    ...rows,
    ...menuRows,
  ].join('\n');
}

export function commandReference() {
  const catalog = new Catalog(features);
  const intro = [
    '# Commands',
    'An option in `[brackets]` may be left out. Names autocomplete, and forgive case, accents and curly quotes. “GM” is the EM in After the End and the MC in Post-Self.',
    'This page is generated from the command definitions by `npm run docs`.',
  ];
  return `${[...intro, ...[undefined, ...games].map((game) => section(catalog, game))].join('\n\n')}\n`;
}

if (process.argv[1] === import.meta.filename) writeFileSync(packagePath('docs/commands.md'), commandReference());
