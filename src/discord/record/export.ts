import { md } from '../kit/markdown.ts';
import { choice, optional } from '../kit/options.ts';
import { command, type Part } from '../kit/parts.ts';
import { fileLimit, handOut, oneAtATime } from './volumes.ts';

const FORMATS = { html: 'HTML: a book to read or print', markdown: 'Markdown', json: 'JSON' };

export const exportCommand: Part = command({
  name: 'campaign export',
  description: 'Get the chronicle as a file, as far as it is yours to see',
  help: 'It holds the scenes, posts, rolls and sheets, and works after the end too. A long one comes in parts. Set your time zone with /me first.',
  options: { format: optional(choice('What kind of file; HTML if left out', FORMATS)) },
  run(ctx, { format = 'html' }) {
    const { campaign, seat } = ctx.seen;
    return oneAtATime(ctx, `export ${campaign.id}`, 'I am writing this campaign’s chronicle already.', async () => {
      const { chronicle } = await import('./chronicle/chronicle.ts');
      const request = { campaignId: campaign.id, userId: ctx.person.userId, format, limit: fileLimit(ctx) };
      for await (const { part, last, ...file } of chronicle(ctx.services, request)) {
        const numbered = !(part === 1 && last) && `, part ${part}${last ? `, the last` : ''}`;
        await handOut(ctx, {
          lines: [md`**The chronicle of ${campaign.name}**${numbered}`],
          file,
          next:
            part === 1 &&
            md`-# ${format === 'html' && 'Download it and open it in a browser. '}${
              seat ? 'It holds your secrets too, so look before you share it.' : 'It holds only what was public.'
            }`,
        });
      }
    });
  },
});
