import { fold } from '../../../engine/text.ts';
import { preferencesOf } from '../../../play/people.ts';
import type { File } from '../../kit/card.ts';
import { storedPicture } from '../../kit/uploads.ts';
import type { Services } from '../../services.ts';
import { bind, fileName, type Numbering } from '../volumes.ts';
import { editionOf } from './edition.ts';
import { volume as html } from './html.ts';
import { volume as json } from './json.ts';
import { leavesOf, lookAt } from './leaves.ts';
import { volume as markdown } from './markdown.ts';

const FORMATS = {
  html: { volume: html, extension: 'html' },
  markdown: { volume: markdown, extension: 'md' },
  json: { volume: json, extension: 'json' },
};

export interface Request {
  campaignId: number;
  userId: string;
  format: keyof typeof FORMATS;
  /** The most bytes in one file. */
  limit: number;
}

/** A campaign's chronicle as one person may see it, a file at a time. */
export async function* chronicle(services: Services, request: Request): AsyncGenerator<Numbering & File> {
  const { campaignId, userId, format, limit } = request;
  const { volume, extension } = FORMATS[format];
  const timeZone = preferencesOf(services.store, userId).timeZone ?? 'UTC';
  const edition = editionOf(lookAt(services, campaignId, userId), timeZone, (imageId) =>
    storedPicture(lookAt(services, campaignId, userId), imageId, 'A portrait'),
  );
  const stem =
    fold(edition.name)
      .match(/[a-z\d]+/g)
      ?.join('-') ?? 'chronicle';
  for await (const file of bind(leavesOf(services, campaignId, userId), () => volume(edition), limit)) {
    yield { ...file, name: fileName(stem, file, extension) };
  }
}
