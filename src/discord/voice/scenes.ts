import {
  type APIChannel,
  ChannelType,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
} from 'discord-api-types/v10';
import { refuse, refuseStale } from '../../engine/refusal.ts';
import {
  checkRoomForScene,
  closeScene,
  MAX_SCENE_TEXT,
  MAX_TITLE,
  openScene,
  type Scene,
  sceneAt,
  sceneClosed,
  sceneOpened,
  sceneReported,
  scenes,
} from '../../engine/scenes.ts';
import { everyone, gm, isPresent, players } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { clip } from '../../engine/text.ts';
import { codeOf } from '../api.ts';
import type { Context } from '../context.ts';
import type { Card } from '../kit/card.ts';
import { control, id } from '../kit/control.ts';
import { textField } from '../kit/fields.ts';
import { bold, channel, joined, md, ping, quote } from '../kit/markdown.ts';
import { flag, named, optional, text } from '../kit/options.ts';
import { addendum, command, form, group, type Part, telling } from '../kit/parts.ts';
import { turnButtons } from '../views/waits.ts';

const sumUp = control('close-scene', { sceneId: id });
const passage = { max: MAX_SCENE_TEXT, passage: true };

export const titleOf = ({ number, title }: Scene): string => `Scene ${number}: ${title}`;

async function startThread(ctx: Context, name: string): Promise<string> {
  const { seen, where } = ctx;
  gm(seen, 'open a scene');
  checkRoomForScene(seen);
  const inPlace = 'Leave out “thread” to open it here.';
  if (seen.campaign.phase === 'ended') refuseStale('This campaign has ended.');
  if (where?.parentId && where.channelId === seen.campaign.channelId) {
    refuse('This campaign is played in a thread, which cannot hold another.', inPlace);
  }
  await ctx.defer();
  const body = { name, type: ChannelType.PublicThread, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
  try {
    return (await ctx.services.api.call<APIChannel>('post', Routes.threads(seen.campaign.channelId), { body })).id;
  } catch (error) {
    if (codeOf(error) === Code.MissingPermissions) refuse('I need Create Public Threads for that.', inPlace);
    refuse('Discord would not start the thread.', 'Start one yourself, and use /scene open there without “thread”.');
  }
}

async function openInThread(ctx: Context, scene: { title: string; description: string | undefined }): Promise<void> {
  const campaignId = ctx.needCampaign().id;
  await ctx.catchUp(campaignId);
  const place = { channelId: await startThread(ctx, scene.title), aside: false };
  const played = await ctx.services.play.move(campaignId, { ...ctx.cause(), place }, openScene, scene);
  await ctx.answer(played, () => ({ tone: 'good', lines: [md`The scene is open in ${channel(place.channelId)}.`] }));
}

function closedCard({ sceneId, summaryId }: { sceneId: number; summaryId: number | null }, seen: Seen): Card {
  return { lines: [md`${bold(titleOf(seen.get(scenes, sceneId)))} ends.`, quote(seen.prose(summaryId))] };
}

export const sceneParts: Part[] = [
  group('scene', 'Open and close the story’s scenes'),
  command({
    name: 'scene open',
    description: 'GM: open a titled scene, here or as a thread',
    help: 'It closes the scene that was open in the same place. Scenes in threads run side by side. A description counts as your post.',
    options: {
      title: text('What the scene is called', { max: MAX_TITLE }),
      description: optional(text('How it opens', passage)),
      thread: optional(flag('Play it in a new thread')),
    },
    run: (ctx, { thread, ...scene }) => (thread ? openInThread(ctx, scene) : ctx.play(openScene, scene)),
  }),
  telling(sceneOpened, ({ sceneId, descriptionId }, seen) => {
    const scene = seen.get(scenes, sceneId);
    // A mention is what adds a person to a thread.
    const invited = scene.threadId === null ? [] : everyone(seen).filter(isPresent).map(ping);
    const called = descriptionId === null ? [] : players(seen).filter(({ spotlight }) => spotlight !== null);
    const call = called.length > 0 && md`Over to ${joined(called.map(ping))}.`;
    return {
      title: md`${titleOf(scene)}`,
      lines: [quote(seen.prose(descriptionId))],
      next: invited.length > 0 ? md`${joined(invited, ' ')}, this scene is played here.` : call,
      buttons: call ? turnButtons : [],
    };
  }),

  command({
    name: 'scene close',
    description: 'GM: close a scene, with your summary of it',
    help: 'Without a summary it opens a form. The summary of a thread’s scene is also posted in the campaign’s channel.',
    options: {
      summary: optional(text('What happened', passage)),
      which: optional(
        named('Which scene; the one here if left out', (seen) =>
          seen.all(scenes).map((scene) => ({ id: scene.id, name: clip(`${scene.number}. ${scene.title}`, 100) })),
        ),
      ),
    },
    run(ctx, { summary, which }) {
      const { seen } = ctx;
      gm(seen, 'close a scene');
      const instead = seen.all(scenes).length > 0 ? 'Name one with “which”.' : 'Open one with /scene open.';
      const sceneId = (which ?? sceneAt(seen, ctx.cause().place) ?? refuse('No scene is open here.', instead)).id;
      return summary ? ctx.play(closeScene, { sceneId, summary }) : ctx.open(sumUp.address({ sceneId }));
    },
  }),
  form(sumUp, {
    fields: {
      summary: textField('Summary', { ...passage, optional: true, description: 'For recaps and the chronicle.' }),
    },
    open({ seen }, { sceneId }) {
      gm(seen, 'close a scene');
      return { title: `Close ${titleOf(seen.get(scenes, sceneId))}` };
    },
    submit: (ctx, { sceneId }, { summary }) => ctx.play(closeScene, { sceneId, summary }),
  }),
  telling(sceneClosed, closedCard),
  telling(sceneReported, closedCard),

  addendum('board', (seen) => ({
    lines: seen
      .all(scenes)
      .map((scene) => md`🎬 ${joined([bold(titleOf(scene)), scene.threadId && channel(scene.threadId)], ' · ')}`),
  })),
];
