import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildPage } from '../../scripts/build-page.js';
import { servePage } from '../../src/practice/server.ts';
import { launchChromium } from './browser.ts';
import type { Person } from './person.ts';
import type { Table } from './table.ts';

/**
 * Pictures a test's table as one person sees it: `await screenshot(table, ann.in(thread), 'card.png', { last: 3 })`.
 * It shows their open form if they have one (unless `form` is false), and otherwise their `last` messages in full.
 */
export async function screenshot(
  table: Table,
  person: Person,
  path: string,
  { width = 390, last = 4, form = true } = {},
) {
  const assets = mkdtempSync(join(tmpdir(), 'afterword-page-'));
  await buildPage(assets);
  const opener = form ? person.opener : undefined;
  const room = {
    discord: table.discord,
    furniture: { seats: [{ id: person.id, role: '' }], firstSeat: person.id, hints: new Map(), read: new Map() },
    forms: new Map(opener ? [[person.id, opener]] : []),
  };
  const server = await servePage(room, { assets, port: 0, onFault: console.error });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage({ viewport: { width, height: 6000 }, timezoneId: 'UTC' });
    await page.goto(`${server.url}#channel=${opener?.channelId ?? person.channel.id}`);
    await page.getByRole('log').waitFor();
    await page.evaluate(() => Promise.allSettled([...document.images].map((image) => image.decode())));
    const shown = await page.locator(opener ? 'dialog' : '.log article').all();
    const [top, bottom] = await Promise.all([shown.slice(-last)[0], shown.at(-1)].map((it) => it.boundingBox()));
    const y = Math.max(top.y, 0);
    await page.screenshot({ path, clip: { x: top.x, y, width: top.width, height: bottom.y + bottom.height - y } });
  } finally {
    await browser.close();
    await server.close();
    rmSync(assets, { recursive: true });
  }
}
