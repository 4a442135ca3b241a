import { type APIMessage, RESTJSONErrorCodes as Code, Routes } from 'discord-api-types/v10';
import { only } from '../../engine/audience.ts';
import { event } from '../../engine/events.ts';
import type { Move } from '../../engine/move.ts';
import { type OfPost, postRevised, posts } from '../../engine/posts.ts';
import { type Showing, showingsOf } from '../../play/posts.ts';
import { showingsTable } from '../../store/schema/voice.ts';
import { codeOf, unlessRefused } from '../api.ts';
import { reopening } from '../delivery/live-cards.ts';
import type { Errand, Sending } from '../delivery/sending.ts';
import { link, md, messageUrl } from '../kit/markdown.ts';
import { type Part, telling } from '../kit/parts.ts';
import type { Services } from '../services.ts';
import { carryPost, type Instalment, instalmentsOf } from './courier.ts';
import { postCard } from './post-cards.ts';
import { webhooksOf } from './webhooks.ts';

/** The part number of a message that the bot is deleting, which is then not taken for a moderator's deletion. */
export const GOING = -1;

const stranded = event<Pick<Showing, 'channelId' | 'messageId'>>('post-stranded', { fleeting: true });

const reportStranded: Move<Showing> = {
  name: 'a message that could not be removed',
  policy: 'final',
  afterEnd: true,
  rule: (t, { subject, channelId, messageId }) =>
    t.tell(stranded, only(t.get(posts, subject).seatId), { channelId, messageId }),
};

/** Gives nothing if the message can no longer be edited. */
function edit(services: Services, showing: Showing, instalment: Instalment): Promise<APIMessage | undefined> {
  const { channelId, messageId, webhookId } = showing;
  const patch = (): Promise<APIMessage | undefined> =>
    webhookId
      ? webhooksOf(services).change('patch', channelId, showing, instalment.byWebhook)
      : services.api.call<APIMessage>('patch', Routes.channelMessage(channelId, messageId), instalment.byBot);
  return unlessRefused(reopening(services, channelId, patch));
}

/** Says whether the message is gone. */
async function deleted(deletion: Promise<unknown>): Promise<boolean> {
  try {
    return (await deletion) !== undefined;
  } catch (error) {
    if (codeOf(error) === undefined) throw error;
    return codeOf(error) === Code.UnknownMessage || codeOf(error) === Code.UnknownChannel;
  }
}

async function takeDown(services: Services, showing: Showing): Promise<void> {
  const { store, play, api } = services;
  const { campaignId, channelId, messageId, webhookId } = showing;
  const showings = store.records(showingsTable);
  await store.commits.now(() => showings.update({ messageId }, { part: GOING }));
  const gone =
    (webhookId !== null && (await deleted(webhooksOf(services).change('delete', channelId, showing)))) ||
    (await deleted(api.call('delete', Routes.channelMessage(channelId, messageId))));
  await play.commit(() => {
    if (showings.delete({ messageId }) > 0 && !gone) play.apply(campaignId, {}, reportStranded, showing);
  });
}

/** Edits what can be edited, deletes what is left over and posts what is missing. Each step is safe to repeat. */
async function carryRevision(data: OfPost, errand: Errand): Promise<Sending[]> {
  const { services, seen } = errand;
  const instalments = instalmentsOf(data.postId, seen);
  const sendings = await carryPost(data, errand);
  for (const showing of showingsOf(services.store, seen.campaign.id, data.postId)) {
    const [instalment, sending] = [instalments[showing.part], sendings[showing.part]];
    const edited = instalment && (await edit(services, showing, instalment));
    if (edited && sending) sendings[showing.part] = { send: async () => edited, is: () => false };
    else await takeDown(services, showing);
  }
  return sendings;
}

export const revisionParts: Part[] = [
  telling(postRevised, postCard, { courier: carryRevision }),
  telling(stranded, ({ channelId, messageId }, { campaign }) => ({
    tone: 'mixed',
    lines: [
      md`The record has your change, but Discord will not let me remove ${link('the old message', messageUrl(campaign.guildId, channelId, messageId))}.`,
    ],
    next: md`Someone with Manage Messages can delete it.`,
  })),
];
