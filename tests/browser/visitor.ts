import axe from 'axe-core';
import type { Browser, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../support/browser.ts';
import { openPractice } from '../support/practice.ts';

type Name = string | RegExp;
const starting = (text: string) => new RegExp(`^${text}`);

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** Someone at the page, who uses either the mouse to get about or nothing but the keyboard. */
class Visitor {
  readonly page: Page;
  readonly log: Locator;
  readonly dialog: Locator;
  private readonly byKeyboard: boolean;

  constructor(page: Page, byKeyboard: boolean) {
    this.page = page;
    this.log = page.getByRole('log');
    this.dialog = page.getByRole('dialog');
    this.byKeyboard = byKeyboard;
  }

  async use(target: Locator, key = 'Enter') {
    if (!this.byKeyboard) return target.click();
    await this.reach(target);
    await this.page.keyboard.press(key);
  }

  /** Presses the last button with that name. */
  press(name: Name, within: Locator | Page = this.log) {
    return this.use(within.getByRole('button', { name, exact: true }).last());
  }

  async sit(name: string) {
    await this.press(starting(name), this.page.getByRole('group', { name: 'Seats' }));
    await this.page.getByRole('region', { name: `${name}’s view` }).waitFor();
  }

  async open(channel: string) {
    await this.press(starting(channel), this.page.getByRole('group', { name: 'Channels' }));
    await this.page.getByRole('heading', { name: channel }).waitFor();
  }

  async write(box: Locator, text: string) {
    await (this.byKeyboard ? this.reach(box) : box.click());
    await this.page.keyboard.insertText(text);
  }

  async post(text: string) {
    await this.write(this.page.getByRole('textbox', { name: /^Message / }), text);
    await this.press('Send', this.page);
  }

  async start(command: string) {
    await this.write(this.page.getByRole('textbox', { name: /^Message / }), command);
    const option = this.page.getByRole('option', { name: starting(command) }).first();
    await (this.byKeyboard ? option.waitFor().then(() => this.page.keyboard.press('Enter')) : option.click());
    return this.page.getByRole('form', { name: command });
  }

  async run(command: string, options: Record<string, string> = {}) {
    const form = await this.start(command);
    for (const [name, value] of Object.entries(options)) {
      const box = form.getByLabel(name, { exact: true });
      if ((await box.evaluate((it) => it.tagName)) !== 'SELECT') await this.write(box, value);
      else if (this.byKeyboard) await this.reach(box).then(() => this.page.keyboard.type(value));
      else await box.selectOption({ label: value });
    }
    await this.press('Send', form);
    await form.waitFor({ state: 'detached' });
  }

  async submit() {
    await this.press('Submit', this.dialog);
    await this.dialog.waitFor({ state: 'detached' });
  }

  /** Waits for the newest message that holds the text, and returns it. */
  async reads(text: Name) {
    const message = this.log.getByRole('article').filter({ hasText: text }).last();
    await message.waitFor();
    return message;
  }

  async checkAccess() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => window.axe.run());
    const grave = violations.filter((it) => ['serious', 'critical'].includes(it.impact));
    expect(grave.flatMap((it) => it.nodes.map((node) => `${it.id}: ${node.html}`))).toEqual([]);
  }

  /** Tabs towards the target, so that one which Tab cannot reach fails the test. */
  private async reach(target: Locator) {
    for (let tabs = 0; tabs < 300; tabs++) {
      const where = await target.evaluate((it) => document.activeElement.compareDocumentPosition(it));
      if (where === 0) return;
      await this.page.keyboard.press(where & 4 ? 'Tab' : 'Shift+Tab');
    }
    throw new Error(`Tab never reaches ${target}`);
  }
}

/** Opens a fresh practice table. A script error, or a request to anywhere else, fails the test. */
export async function visit({ by = 'mouse', width = 1280 } = {}) {
  const practice = await openPractice();
  const page = await browser.newPage({ viewport: { width, height: 844 } });
  const faults: string[] = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  page.on('request', (request) => request.url().startsWith(practice.url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(practice.url);
  await page.getByRole('log').waitFor();
  return new Visitor(page, by === 'keyboard');
}
