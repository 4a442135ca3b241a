import { InteractionResponseType as Answer, InteractionType, MessageFlags } from 'discord-api-types/v10';
import * as z from 'zod';
import type { Interaction } from '../interactions.ts';
import { createMessage, type Draft, editMessage } from '../messages.ts';
import type { Message } from '../model.ts';
import { messagePayload } from '../payloads.ts';
import { demand, parseBody } from '../refusals.ts';
import { checkChoices, choices } from '../shapes/commands.ts';
import { parseModal } from '../shapes/modal.ts';
import { BOT_ID, found, type World } from '../world.ts';
import { draftOf, type Request, type Routes } from './route.ts';

const callback = z.object({ type: z.enum(Answer), data: z.unknown().optional() });

function allowedAnswers({ type, messageId }: Interaction): Answer[] {
  if (type === InteractionType.ApplicationCommandAutocomplete) return [Answer.ApplicationCommandAutocompleteResult];
  return [
    Answer.ChannelMessageWithSource,
    Answer.DeferredChannelMessageWithSource,
    ...(messageId ? [Answer.DeferredMessageUpdate, Answer.UpdateMessage] : []),
    ...(type === InteractionType.ModalSubmit ? [] : [Answer.Modal]),
  ];
}

function reply(world: World, { id, type, userId, command, channelId }: Interaction, draft: Draft): Message {
  const onlyFor = (draft.body.flags ?? 0) & MessageFlags.Ephemeral ? userId : undefined;
  const origin = { authorId: BOT_ID, onlyFor, interaction: { id, type, userId, command } };
  return createMessage(world, world.channel(channelId), draft, origin);
}

function respond({ world, files }: Request, it: Interaction, type: Answer, body: unknown): Message | undefined {
  switch (type) {
    case Answer.ChannelMessageWithSource:
      return reply(world, it, draftOf({ body, files }));
    case Answer.DeferredChannelMessageWithSource: {
      const flags = draftOf({ body, files }).body.flags ?? 0;
      demand((flags & ~MessageFlags.Ephemeral) === 0, 'a deferred response takes no flag but Ephemeral');
      return reply(world, it, { body: { flags: flags | MessageFlags.Loading }, files: [] });
    }
    case Answer.UpdateMessage:
      return editMessage(world, world.message(it.messageId ?? ''), draftOf({ body, files }));
    case Answer.Modal:
      it.modal = parseModal(body);
      return undefined;
    case Answer.ApplicationCommandAutocompleteResult: {
      const offered = parseBody(z.object({ choices }), body).choices;
      if (it.focused) checkChoices(offered, it.focused.type);
      it.choices = offered;
      return undefined;
    }
    default:
      it.originalId = it.messageId;
      return undefined;
  }
}

export function followUp(request: Request, token: string): Message {
  const { world, interactions } = request;
  const interaction = interactions.answered(token);
  const draft = draftOf(request);
  // The first follow-up fills a deferred response, and so keeps its visibility whatever it asks for.
  if (interactions.isThinking(interaction))
    return editMessage(world, responseMessage(request, token, '@original'), draft);
  const message = reply(world, interaction, draft);
  interaction.followUpIds.push(message.id);
  return message;
}

export function responseMessage({ world, interactions }: Request, token: string, id: string): Message {
  const { originalId, followUpIds } = interactions.answered(token);
  const own = id === '@original' || id === originalId ? originalId : followUpIds.find((it) => it === id);
  return world.message(found(own, 'unknownMessage'));
}

export const responseRoutes: Routes = {
  'POST /interactions/*/*/callback': (request, id, token) => {
    const interaction = request.interactions.awaitingResponse(id, token);
    const { type, data } = parseBody(callback, request.body);
    demand(allowedAnswers(interaction).includes(type), `response type ${type} does not suit this interaction`);
    const message = respond(request, interaction, type, data);
    interaction.originalId ??= message?.id;
    interaction.settle('answered');
    if (request.query.get('with_response') !== 'true') return undefined;
    const shown = message && type !== Answer.DeferredChannelMessageWithSource;
    return {
      interaction: {
        id,
        type: interaction.type,
        response_message_id: message?.id,
        response_message_loading: message && !shown,
        response_message_ephemeral: message && message.onlyFor !== undefined,
      },
      resource: { type, message: shown ? messagePayload(request.world, message, true) : undefined },
    };
  },
};
