// The do-nothing bot with one bare commit before it answers: what waiting for the disk costs, with no game at all.
import Database from 'better-sqlite3';
import { Client, Events, GatewayIntentBits } from 'discord.js';
import { bareInsert } from './bare-commit.js';

const insert = bareInsert(new Database(`${process.env.DATABASE_PATH}.bare`));
const waiting = [];

function commitAndAnswer() {
  insert.run();
  for (const interaction of waiting.splice(0)) interaction.reply('You rolled 7.');
}

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) => waiting.push(interaction) === 1 && setImmediate(commitAndAnswer));
client.once(Events.ClientReady, () => console.log('ready'));
await client.login(process.env.DISCORD_TOKEN);
