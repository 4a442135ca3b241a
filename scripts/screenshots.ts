// Makes the pictures in docs/images from a fresh practice table. Run it with `npm run screenshots`.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLog } from '../src/log.ts';
import { startPractice } from '../src/practice/index.ts';
import { launchChromium } from '../tests/support/browser.ts';

const folder = mkdtempSync(join(tmpdir(), 'afterword-'));
const databasePath = join(folder, 'practice.db');
// Every die shows the same face, so that the pictures tell the same story each time.
const table = await startPractice({
  databasePath,
  log: createLog('error'),
  port: 0,
  dice: (sides) => Math.min(4, sides),
});
const browser = await launchChromium();

try {
  const page = await browser.newPage({ deviceScaleFactor: 1.5, timezoneId: 'UTC' });
  const log = page.getByRole('log').first();
  const press = (within, name) => within.getByRole('button', { name }).last().click();
  const shoot = async (name, width, height) => {
    await page.setViewportSize({ width, height });
    await page.mouse.move(0, 0);
    await page.waitForLoadState('networkidle');
    await page.screenshot({ path: `docs/images/${name}.png` });
  };
  mkdirSync('docs/images', { recursive: true });

  await page.goto(table.url);
  await log.getByRole('button', { name: 'Dispute' }).waitFor();
  await shoot('practice-table', 1280, 860);

  await press(log, 'Support');
  await press(page.getByRole('group', { name: 'Seats' }), /^Bo/);
  await page.getByRole('region', { name: 'Bo’s view' }).waitFor();
  await press(log, 'Support');
  await log.getByText(/^Juno: (YES|NO)/).waitFor();
  await log.getByRole('button', { name: 'Dispute' }).waitFor({ state: 'detached' });
  await press(page, 'Hint');
  await shoot('practice-phone', 390, 844);

  await page.setViewportSize({ width: 1280, height: 860 });
  await press(page.getByRole('group', { name: 'Seats' }), /^Ann/);
  await page.getByRole('region', { name: 'Ann’s view' }).waitFor();
  await press(page, /^#post-self/);
  await press(log, /^Roll$/);
  await log.getByText(/Marginalia rolls/).waitFor();
  await press(page, 'Side by side');
  await press(page.getByRole('region', { name: 'GM’s view' }), 'Hint');
  for (const pane of await page.getByRole('region', { name: /’s view/ }).all()) {
    await pane.getByRole('textbox').fill('/virtue show Marginalia');
    await page.keyboard.press('Enter');
    await press(pane.getByRole('form', { name: '/virtue show' }), 'Send');
    await pane.getByText('Only you can see this').last().waitFor();
    await pane.getByRole('form', { name: '/virtue show' }).waitFor({ state: 'detached' });
  }
  await shoot('practice-side-by-side', 1280, 860);
} finally {
  await browser.close();
  await table.stop();
  rmSync(folder, { recursive: true });
}
