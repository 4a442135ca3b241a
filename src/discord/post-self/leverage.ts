import { cast } from '../../engine/cast.ts';
import { type Character, characterOf, characters, ownCharacter, party } from '../../engine/characters.ts';
import { refuse } from '../../engine/refusal.ts';
import { seats } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, matching, signed } from '../../engine/text.ts';
import { MAX_COST, type Stance, tryAid } from '../../games/post-self/aids.ts';
import {
  companionsOf,
  company,
  companyChanged,
  correct,
  joinParty,
  leaveParty,
  leverageOf,
  MAX_LEVERAGE,
  type Stirring,
  stir,
  trackedBy,
} from '../../games/post-self/leverage.ts';
import { cardsOf, MAX_VIRTUE } from '../../games/post-self/virtues.ts';
import { speakerOfMessage } from '../../play/posts.ts';
import type { Context } from '../context.ts';
import { id, oneOf } from '../kit/control.ts';
import { pickOne, pickOneOrNone, textField } from '../kit/fields.ts';
import { bold, md } from '../kit/markdown.ts';
import { integer, named, type Option, optional, text } from '../kit/options.ts';
import { command, form, group, menu, type Part, telling } from '../kit/parts.ts';
import { movedMe } from './controls.ts';
import { namedButNot, nameIn, partyMember } from './wording.ts';

const MAX_NOTE = 200;

/** Anyone whom the table has met, though the caller's own character is not suggested. */
function another(description: string): Option<Character> {
  return namedButNot(
    description,
    (seen) => [...party(seen), ...cast(seen).filter(({ fate }) => fate === 'active')],
    ({ seatId }, { viewer }) => seatId !== null && seatId === viewer.seatId,
  );
}

function ownVirtues(seen: Seen): { name: string; slot: number }[] {
  const cards = cardsOf(seen, characterOf(seen, seen.viewer.seatId)?.id ?? 0);
  return cards.map(({ nameId, slot }) => ({ name: nameIn(seen, nameId), slot }));
}

function move(ctx: Context, change: Stirring, ...words: (string | undefined)[]): Promise<void> {
  const note = words.filter(Boolean).join(': ');
  return ctx.play(stir, { ...change, note }, (seen) => {
    const score = leverageOf(seen, ownCharacter(seen, 'have Leverage').id, change.toId);
    return {
      tone: 'good',
      lines: [md`Your Leverage toward ${bold(seen.name(change.toId))} is now **${signed(score)}**.`],
      next: note && md`-# Your note is for you alone, under Leverage history on /sheet.`,
    };
  });
}

function stirCommand(name: string, by: 1 | -1, description: string): Part {
  return command({
    name: `leverage ${name}`,
    description,
    help: 'The table sees the new score, and never the virtue or your note. “This post moved me”, in a message’s Apps menu, does the same.',
    options: {
      who: another('Whose conduct it was'),
      virtue: optional(
        text('The virtue touched, for your eyes only', { max: MAX_VIRTUE }, ({ seen }, typed) =>
          matching(ownVirtues(seen), typed).map((virtue) => virtue.name),
        ),
      ),
      note: optional(text('Why, for your eyes only', { max: MAX_NOTE })),
    },
    run: (ctx, { who, virtue, note }) => move(ctx, { toId: who.id, by }, virtue, note),
  });
}

function aidCommand(stance: Stance, effect: string): Part {
  return command({
    name: `leverage ${stance}`,
    description: `${capitalised(stance)} someone by rolling your Leverage toward them`,
    help: `On 10 or more their open test gets ${effect}, and on 7 to 9 it does if you accept a cost. For an NPC, you decide how it goes instead.`,
    elsewhere: 'In a ship conflict, press Support or Dispute.',
    options: {
      who: another('A character with an open test, or an NPC'),
      how: optional(text('What you do', { max: MAX_COST, passage: true })),
    },
    run: (ctx, { who, how }) => ctx.play(tryAid, { targetId: who.id, stance, how }),
  });
}

/** A fork's post counts as its root's, and a plain post as its author's character's. */
function speakerOf({ seen, services }: Context, messageId: string, authorId: string): Character | undefined {
  const speaker = seen.find(characters, speakerOfMessage(services.store, seen.campaign.id, messageId) ?? 0);
  if (speaker && speaker.kind !== 'fork') return speaker;
  return characterOf(seen, speaker?.seatId ?? seen.all(seats).find(({ userId }) => userId === authorId)?.id);
}

export const leverageParts: Part[] = [
  group('leverage', 'How your character stands toward the others, and helping or hindering them'),
  stirCommand('raise', 1, 'Raise your Leverage toward someone whose conduct suited a virtue of yours'),
  stirCommand('lower', -1, 'Lower your Leverage toward someone whose conduct offended a virtue of yours'),
  aidCommand('help', '+2'),
  aidCommand('hinder', '−2'),
  command({
    name: 'leverage set',
    description: 'MC: correct one character’s Leverage toward another',
    options: {
      who: partyMember('Whose score it is'),
      toward: named('Toward whom', company),
      score: integer('The right score', -MAX_LEVERAGE, MAX_LEVERAGE),
    },
    run: (ctx, { who, toward, score }) =>
      ctx.play(correct, { fromId: who.id, toId: toward.id, score }, () => ({
        lines: [md`${who.name}’s Leverage toward ${toward.name} is now **${signed(score)}**.`],
      })),
  }),

  menu({
    name: 'This post moved me',
    description: 'Raise or lower your Leverage toward whoever spoke',
    run(ctx, { id: messageId, channel_id: channelId, author }) {
      const speaker = speakerOf(ctx, messageId, author.id);
      if (!speaker) refuse('No character speaks in that post.', 'Name one with /leverage raise or lower.');
      return ctx.open(movedMe.address({ toId: speaker.id, channelId, messageId }));
    },
  }),
  form(movedMe, {
    fields: {
      way: pickOne('Which way?', oneOf(['raise', 'lower']), {
        choices: [
          { value: 'raise', label: 'Raise', description: 'It suited a virtue of mine' },
          { value: 'lower', label: 'Lower', description: 'It offended one' },
        ],
      }),
      slot: pickOneOrNone('Which virtue?', id, { description: 'For your eyes only.' }),
      note: textField('Note', { max: MAX_NOTE, optional: true, description: 'For your eyes only.' }),
    },
    open({ seen }, { toId }) {
      const own = ownCharacter(seen, 'raise or lower their Leverage');
      const { name } = trackedBy(seen, own, toId);
      return {
        title: 'This post moved me',
        intro: md`${own.name}’s Leverage toward ${bold(name)} is **${signed(leverageOf(seen, own.id, toId))}**.`,
        fields: { slot: { choices: ownVirtues(seen).map(({ name, slot }) => ({ value: String(slot), label: name })) } },
      };
    },
    submit(ctx, { toId, ...post }, { way, slot, note }) {
      const virtue = ownVirtues(ctx.seen).find((each) => each.slot === slot);
      return move(ctx, { toId, by: way === 'raise' ? 1 : -1, post }, virtue?.name, note);
    },
  }),

  command({
    name: 'npc join',
    description: 'Bring an NPC into the party, so that everyone has Leverage toward them',
    options: { who: named('Which NPC', cast) },
    run: (ctx, { who }) => ctx.play(joinParty, who.id),
  }),
  command({
    name: 'npc leave',
    description: 'Take an NPC out of the party; the Leverage toward them rests until they return',
    options: { who: named('Which NPC', companionsOf) },
    run: (ctx, { who }) => ctx.play(leaveParty, who.id),
  }),
  telling(companyChanged, ({ characterId, joined }, seen) => ({
    lines: [md`${bold(seen.name(characterId))} ${joined ? 'joins' : 'leaves'} the party.`],
    next: joined && md`-# Everyone now has Leverage toward ${seen.name(characterId)}.`,
  })),
];
