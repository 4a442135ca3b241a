#!/usr/bin/env node
import { startBot } from './bot.ts';
import { realDice } from './engine/dice.ts';
import { createLog } from './log.ts';

const { DISCORD_TOKEN, DISCORD_API_URL, DATABASE_PATH = 'data/afterword.db', LOG_LEVEL = 'info' } = process.env;
if (!DISCORD_TOKEN || !DISCORD_API_URL) throw new Error('Set DISCORD_TOKEN and DISCORD_API_URL');

const options = { token: DISCORD_TOKEN, apiUrl: DISCORD_API_URL, databasePath: DATABASE_PATH };
const bot = await startBot({ ...options, log: createLog(LOG_LEVEL), clock: Date.now, dice: realDice });
console.log(`Invite Afterword to a server: ${bot.inviteUrl}`);
process.once('SIGTERM', () => void bot.stop());
