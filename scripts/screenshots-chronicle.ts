// Makes the picture in docs/record.md by playing a scene and exporting it. Run it with `npm run screenshots`.
import { launchChromium } from '../tests/support/browser.ts';
import { Table } from '../tests/support/table.ts';

const table = await new Table({ secondsPerAct: 1500 }).open();
const browser = await launchChromium();
const { gm, ann } = table.people;

try {
  await gm.run('/campaign start', { game: 'post-self', name: 'Night Shift' });
  await ann.press('Join');
  await ann.run('/character quick', { name: 'Doru' });
  await gm.run('/campaign begin');
  const description = 'The sim has stood empty for ninety years, and someone has been watering its garden.';
  await gm.run('/scene open', { title: 'The Last Tenant', description });
  await ann.run('/say', { text: 'Doru knocks, for manners’ sake. “We only want to *talk*.”' });
  table.dice(4, 2);
  await ann.run('/roll', { dice: 'canny coax them out' });
  await gm.run('/say', { text: 'The door opens a hand’s width. The face behind it is Doru’s own.' });

  const [file] = (await ann.run('/campaign export')).files;
  const page = await browser.newPage({ viewport: { width: 390, height: 570 }, deviceScaleFactor: 2 });
  await page.setContent(file.text);
  await page.locator('#c1').evaluate((heading) => heading.scrollIntoView());
  await page.screenshot({ path: 'docs/images/chronicle.png' });
} finally {
  await browser.close();
  await table.close();
}
