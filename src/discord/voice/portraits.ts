import {
  type APIAttachment,
  type APIMessage,
  RESTJSONErrorCodes as Code,
  ComponentType,
  GatewayDispatchEvents as Events,
  Routes,
} from 'discord-api-types/v10';
import { type Character, characters } from '../../engine/characters.ts';
import { portrayed, setPortrait, sitters } from '../../engine/portraits.ts';
import { refuse } from '../../engine/refusal.ts';
import { player } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { faultOf } from '../../log.ts';
import { type Showing, showingsOf } from '../../play/posts.ts';
import { showingsTable } from '../../store/schema/voice.ts';
import { codeOf } from '../api.ts';
import type { Context } from '../context.ts';
import { asBot, type Errand } from '../delivery/sending.ts';
import type { Card } from '../kit/card.ts';
import { layout } from '../kit/layout.ts';
import { bold, md } from '../kit/markdown.ts';
import { attachment, flag, named, optional } from '../kit/options.ts';
import { command, listener, type Part, telling } from '../kit/parts.ts';
import { downloadImage, storedPicture } from '../kit/uploads.ts';
import type { Services } from '../services.ts';
import { perBot } from './per-bot.ts';

/** Numbers the portrait's message apart from those of the post that it comes before. */
const PORTRAIT_PART = 63;

/** Portraits' messages that are known to be there still. */
const confirmed = perBot(() => new Set<string>());

function portraitCard({ name, portraitId }: Character, seen: Seen): Card | undefined {
  const portrait = storedPicture(seen, portraitId, `Portrait of ${name}`);
  return portrait && { title: md`${name}`, portrait };
}

async function isThere(services: Services, { channelId, messageId }: Showing): Promise<boolean> {
  if (confirmed(services).has(messageId)) return true;
  try {
    await services.api.call('get', Routes.channelMessage(channelId, messageId));
  } catch (error) {
    if (codeOf(error) === Code.UnknownMessage || codeOf(error) === Code.UnknownChannel) return false;
  }
  confirmed(services).add(messageId);
  return true;
}

/** Without its query string, which expires, Discord keeps the address fresh. */
function thumbnailUrl({ components: [card] = [] }: APIMessage): string | undefined {
  const section = card?.type === ComponentType.Container ? card.components[0] : undefined;
  const accessory = section?.type === ComponentType.Section ? section.accessory : undefined;
  return accessory?.type === ComponentType.Thumbnail ? accessory.media.url.split('?')[0] : undefined;
}

async function publish(errand: Errand, character: Character, subject: number): Promise<string | undefined> {
  const { services, seen, channelId } = errand;
  const { store } = services;
  const campaignId = seen.campaign.id;
  const [card] = layout(portraitCard(character, seen), campaignId);
  if (!card) return undefined;
  const message = await asBot(errand, card, PORTRAIT_PART).send();
  const url = thumbnailUrl(message);
  await store.commits.now(() => {
    const showings = store.records(showingsTable);
    showings.delete({ campaignId, subject });
    showings.insert({ messageId: message.id, channelId, campaignId, subject, part: 0, url: url ?? null });
  });
  confirmed(services).add(message.id);
  return url;
}

/** A webhook's avatar must be an address, so the portrait is posted if it has none. No post waits on a portrait. */
export async function avatarOf(errand: Errand, characterId: number | null): Promise<string | undefined> {
  const { services, seen } = errand;
  const character = seen.find(characters, characterId ?? 0);
  if (!character?.portraitId) return undefined;
  const [showing] = showingsOf(services.store, seen.campaign.id, character.portraitId);
  try {
    if (showing && (await isThere(services, showing))) return showing.url ?? undefined;
    return await publish(errand, character, character.portraitId);
  } catch (error) {
    services.log.warn({ campaignId: seen.campaign.id, fault: faultOf(error) }, 'A portrait could not be posted');
    return undefined;
  }
}

export const portraitOptions = {
  image: optional(attachment('A PNG, JPEG, GIF or WebP of up to 8 MB; square is best')),
  remove: optional(flag('Take the portrait away')),
};

export async function choosePortrait(
  ctx: Context,
  { id: characterId, name }: Character,
  { image, remove }: { image: APIAttachment | undefined; remove: boolean | undefined },
): Promise<void> {
  if (!image && !remove) refuse('There is no picture in that.', 'Attach one as “image”, or set “remove” to True.');
  await ctx.defer();
  const upload = image && (await downloadImage(image));
  await ctx.play(setPortrait, { characterId, upload }, () => ({
    tone: 'good',
    lines: [upload ? md`${bold(name)} has a new portrait, for posts from now on.` : md`${bold(name)} has no portrait.`],
  }));
}

export const portraitParts: Part[] = [
  command({
    name: 'character portrait',
    description: 'Give your character a picture, for their sheet and their posts',
    help: 'The picture is posted in the channel once, because Discord takes a speaker’s portrait from a message.',
    options: { ...portraitOptions, who: optional(named('A fork of yours; your character if left out', sitters)) },
    run(ctx, { who, ...choice }) {
      const { seen } = ctx;
      if (!who && seen.viewer.gm) refuse('Say whose portrait it is.', 'Use /npc portrait.');
      if (!who) player(seen, 'have a character');
      const character = who ?? sitters(seen)[0] ?? refuse('You have no character here.', 'Use /character create.');
      return choosePortrait(ctx, character, choice);
    },
  }),
  telling(portrayed, ({ characterId }, seen) => portraitCard(seen.get(characters, characterId), seen), {
    courier: ({ characterId }, errand) => avatarOf(errand, characterId).then(() => []),
  }),
  // Discord does not name the messages that go with a channel, nor those deleted between two sessions.
  ...([Events.Ready, Events.ChannelDelete, Events.ThreadDelete] as const).map((event) =>
    listener(event, (_, services) => void confirmed(services).clear()),
  ),
];
