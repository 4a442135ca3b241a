import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The Chromium on PATH. No browser is ever downloaded. */
export function launchChromium() {
  const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!executablePath) throw new Error('Install Chromium, so that `chromium` is on PATH.');
  return chromium.launch({ executablePath });
}
