import { findByName, matching } from '../../engine/text.ts';
import type { Context } from '../context.ts';
import type { Button, Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { Md, md } from '../kit/markdown.ts';
import { optional, text } from '../kit/options.ts';
import { type Command, command, on, type Part } from '../kit/parts.ts';

const openTopic = control('help', { topic: id });

interface Topic {
  name: string;
  card(): Card;
}

/** As it is typed: `/roll [dice] [private]`. */
export function usage({ name, options = {} }: Command): string {
  const shown = Object.entries(options).map(([option, { required }]) => (required ? option : `[${option}]`));
  return [`/${name}`, ...shown].join(' ');
}

const code = (typed: string): Md => new Md(`\`${typed}\``);

function commandCard(command: Command): Card {
  const options = Object.entries(command.options ?? {});
  return {
    title: md`/${command.name}`,
    lines: [
      command.game && md`-# ${command.game.title}`,
      md`${command.description}. ${command.help}`,
      ...options.map(
        ([name, { definition, required }]) =>
          md`- ${code(name)}${!required && ' (optional)'}: ${definition.description}`,
      ),
    ],
  };
}

/** The list of commands, then each game, then each command. */
function topics({ catalog, campaign }: Context): Topic[] {
  const here = catalog.all('command').filter(({ game }) => !game || !campaign || game.id === campaign.game);
  const list = (): Card => {
    const families = [...new Set(here.map(({ name }) => name.split(' ')[0] ?? name))];
    const lines = families.sort().map((family) => {
      const members = here
        .filter(({ name }) => name.startsWith(`${family} `))
        .map(({ name }) => name.slice(family.length + 1));
      const { description } = catalog.find('group', family) ?? catalog.called('command', family);
      return md`- ${code(`/${family}`)} ${description}${members.length > 0 && md` (*${members.join(', ')}*)`}`;
    });
    return { title: md`Commands`, lines, next: md`-# ${code('/help topic')} says more about any of them.` };
  };
  return [
    { name: 'Commands', card: list },
    ...catalog.all('game').map(({ game, howToPlay }) => ({ name: game.title, card: () => howToPlay })),
    ...catalog.all('command').map((each) => ({ name: each.name, card: () => commandCard(each) })),
  ];
}

function overview(ctx: Context): Card {
  const guides = topics(ctx).slice(0, 1 + ctx.catalog.all('game').length);
  const lines = ctx.campaign
    ? [
        md`- \`/status\` shows what you owe, with the buttons for it.`,
        md`- \`/recap\` tells what happened since you last acted.`,
        md`- \`/say\` speaks in character. A plain post counts as your turn too.`,
        md`- \`/away\` stops the table waiting for you, and \`/safety\` stops the scene.`,
      ]
    : [
        md`1. One person runs \`/campaign start\` in a channel.`,
        md`2. The others press **Join**.`,
        md`3. Everyone presses **My turn** and does what it says.`,
      ];
  return {
    title: md`Afterword`,
    lines: [md`I run games by post: I know the rules, keep the secrets and say whose turn it is.`, ...lines],
    buttons: guides.map(({ name }, topic) => openTopic.button(name, { topic })),
  };
}

export function howToPlay(ctx: Context): Button {
  const topic = topics(ctx).findIndex(({ name }) => name === ctx.seen.game.title);
  return openTopic.button('How to play', { topic });
}

const bare = (typed: string): string => typed.replace(/^\s*\//, '');

export const helpParts: Part[] = [
  command({
    name: 'help',
    description: 'Learn how to play, or what a command does',
    inDms: true,
    options: {
      topic: optional(
        text('A game or a command', { max: 100 }, (ctx, typed) =>
          matching(topics(ctx), bare(typed)).map(({ name }) => name),
        ),
      ),
    },
    run: (ctx, { topic }) => ctx.show(topic ? findByName(topics(ctx), bare(topic)).card() : overview(ctx)),
  }),
  on(openTopic, (ctx, { topic }) => ctx.show(topics(ctx)[topic]?.card() ?? overview(ctx), { keep: true })),
];
