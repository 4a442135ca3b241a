import { once } from 'node:events';
import { createServer } from 'node:http';
import type { Bot } from '../bot.ts';
import { refuse } from '../engine/refusal.ts';
import { backupsOf } from '../store/backups.ts';
import { factsTable } from '../store/schema/bookkeeping.ts';

interface Health {
  ok: boolean;
  gateway: 'starting' | 'up' | 'down';
  database?: 'ok' | 'failing';
  /** Messages and board edits that Discord does not have yet. */
  outbox?: number;
  lastBackup?: string | null;
}

async function examine(bot: Bot | undefined): Promise<Health> {
  if (!bot) return { ok: false, gateway: 'starting' };
  const { store, play } = bot.services;
  const gateway = bot.gateway.up ? 'up' : 'down';
  try {
    // Only a real write shows that a move could be kept.
    await store.commits.lazily(() => store.records(factsTable).put({ name: 'health', value: String(Date.now()) }));
    const [newest] = backupsOf(store.sqlite.name);
    const lastBackup = newest ? new Date(newest.takenAt).toISOString() : null;
    return { ok: gateway === 'up', gateway, database: 'ok', outbox: play.outbox.backlog(), lastBackup };
  } catch {
    return { ok: false, gateway, database: 'failing' };
  }
}

/** Answers any path on loopback: 200 if a move made now would be heard and kept, and otherwise 503. */
export async function serveHealth(port: number, running: () => Bot | undefined): Promise<void> {
  const server = createServer(async (_request, response) => {
    const health = await examine(running());
    response.writeHead(health.ok ? 200 : 503, { 'content-type': 'application/json' }).end(JSON.stringify(health));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening').catch(({ code }) =>
    refuse(`HEALTH_PORT ${port} cannot be used (${code}).`, 'Stop what is using it, or choose another port.'),
  );
}
