import { refuse } from '../../engine/refusal.ts';
import { gmSeat, seated } from '../../engine/seats.ts';
import type { Seen } from '../../engine/seen.ts';
import { listed } from '../../engine/text.ts';
import { ableCrew, actor, crew } from '../../games/after-the-end/crew.ts';
import {
  actingNamed,
  answerClaim,
  assignPosts,
  claimAnswered,
  judgingMutiny,
  postClaimed,
  postsTaken,
  postsVacated,
  takeCommand,
} from '../../games/after-the-end/posts.ts';
import {
  launchedShip,
  POSTS,
  type Post,
  type PostName,
  plannedShip,
  posts,
  shipOf,
  stations,
  vacantPosts,
} from '../../games/after-the-end/ship.ts';
import type { Context } from '../context.ts';
import type { Button, Card, Choice } from '../kit/card.ts';
import { id, oneOf } from '../kit/control.ts';
import { pickAny, pickOneOrNone } from '../kit/fields.ts';
import { bold, md, type Nothing, ping } from '../kit/markdown.ts';
import { named, optional } from '../kit/options.ts';
import { command, form, on, owing, type Part, telling } from '../kit/parts.ts';
import { assignForm, judgeClaim, takeCommandNow, takeStationForm } from './controls.ts';
import { lightLoadOffer } from './ship-card.ts';
import { crewChoices, pingPlayers } from './wording.ts';
import { workshopCard } from './workshop.ts';

export function postButtons(seen: Seen): (Button | Nothing)[] {
  const leaderless = vacantPosts(seen).some(({ name }) => name === 'Command');
  return [
    leaderless && takeCommandNow.button('Take Command', {}, 'primary'),
    takeStationForm.button('Take station', {}),
  ];
}

/** What a card says and offers when posts have fallen vacant. */
export function vacancy(names: readonly PostName[], seen: Seen): Pick<Card, 'next' | 'buttons'> {
  const others = ableCrew(seen).map(({ id }) => id);
  if (names.length === 0 || others.length === 0) return {};
  return {
    next: md`${pingPlayers(others, seen)} Any of you can take ${names.length > 1 ? 'them' : 'it'} at once.`,
    buttons: [...postButtons(seen), lightLoadOffer(seen)],
  };
}

function postChoices(some: readonly Post[], seen: Seen): Choice[] {
  return some.map(({ name, rating, holderId, actingId }) => ({
    value: name,
    label: name === 'Command' ? name : `${name} ${rating}`,
    description: `${holderId === null ? 'Vacant' : `Held by ${seen.name(holderId)}`}${actingId === null ? '' : `; ${seen.name(actingId)} acts`}`,
  }));
}

function assign(ctx: Context, names: readonly PostName[], characterId?: number): Promise<void> {
  return ctx.play(assignPosts, { names, characterId }, (seen) => shipOf(seen).stage === 'draft' && workshopCard(seen));
}

const claimButtons = (name: PostName, claimantId: number): Button[] => [
  judgeClaim.button('Allow', { name, claimantId, allow: true }, 'danger'),
  judgeClaim.button('Deny', { name, claimantId, allow: false }),
];

export const postParts: Part[] = [
  command({
    name: 'ship assign',
    description: 'Take a post or give yours away; the EM names an acting holder',
    help: 'A vacant post is yours at once. Taking a held one is mutiny, and needs the EM’s yes. In a draft, any player places anyone. The EM leaves “who” out to end an acting spell. Bare, it opens a form.',
    options: {
      post: optional(named('Command, or a station', (seen) => seen.all(posts))),
      who: optional(named('Who gets it; you if left out', crew)),
    },
    run: (ctx, { post, who }) => (post ? assign(ctx, [post.name], who?.id) : ctx.open(assignForm.address({}))),
  }),
  form(assignForm, {
    fields: { names: pickAny('Posts', oneOf(POSTS)), who: pickOneOrNone('Go to', id) },
    open({ seen }) {
      const { role } = seated(seen);
      const draft = plannedShip(seen).stage === 'draft';
      const choices = crewChoices(ableCrew(seen));
      if (choices.length === 0)
        refuse('There is no crew to hold a post.', 'Players make theirs with /character create.');
      const afloat =
        role === 'gm'
          ? md`You name an acting holder. Pick nobody to hand a post back to its holder.`
          : md`Give away your own, or take a vacant one. Taking a held one needs the EM’s yes.`;
      return {
        title: 'Posts',
        intro: draft ? md`Each post that you tick goes to the one character.` : afloat,
        fields: {
          names: { choices: postChoices(seen.all(posts), seen) },
          who: { choices, description: role === 'gm' ? undefined : 'Your own character, if you pick nobody.' },
        },
      };
    },
    submit: (ctx, _, { names, who }) => assign(ctx, names, who),
  }),
  form(takeStationForm, {
    fields: { names: pickAny('Stations', oneOf(POSTS)) },
    open({ seen }) {
      launchedShip(seen);
      const own = actor(seen, 'hold a post').id;
      const others = stations(seen).filter(({ holderId }) => holderId !== own);
      if (others.length === 0) refuse('You hold every station.', 'Give one away with /ship assign.');
      const vacantFirst = others.toSorted((a, b) => Number(b.holderId === null) - Number(a.holderId === null));
      return {
        title: 'Take station',
        intro: md`A vacant station is yours at once. Taking a held one is mutiny, and needs the EM’s yes. Holding several makes each harder to roll.`,
        fields: { names: { choices: postChoices(vacantFirst, seen) } },
      };
    },
    submit: (ctx, _, { names }) => assign(ctx, names),
  }),
  on(takeCommandNow, (ctx) => ctx.play(takeCommand, undefined)),
  on(judgeClaim, (ctx, answer) => ctx.play(answerClaim, answer)),
  owing(judgingMutiny, ({ subject }, seen) => {
    const { name, claimantId } = seen.get(posts, subject);
    return {
      what: md`rule on ${seen.name(claimantId ?? 0)}’s claim to ${name}`,
      buttons: claimButtons(name, claimantId ?? 0),
    };
  }),

  telling(postsTaken, ({ names, characterId, giverId }, seen) => ({
    lines: [
      giverId === null
        ? md`${bold(seen.name(characterId))} takes ${listed(names)}.`
        : md`${bold(seen.name(giverId))} hands ${listed(names)} to ${bold(seen.name(characterId))}.`,
    ],
    next: giverId !== null && pingPlayers([characterId], seen),
  })),
  telling(postClaimed, ({ name, claimantId, holderId }, seen) => ({
    tone: 'mixed',
    lines: [md`**Mutiny.** ${bold(seen.name(claimantId))} moves to take ${name} from ${bold(seen.name(holderId))}.`],
    next: md`${ping(gmSeat(seen))}, does it work?`,
    buttons: claimButtons(name, claimantId),
  })),
  telling(claimAnswered, ({ name, claimantId, holderId, allowed }, seen) => ({
    tone: 'mixed',
    lines: [
      md`${bold(seen.name(claimantId))} ${allowed ? 'seizes' : 'fails to take'} ${name}${holderId !== null && md` from ${bold(seen.name(holderId))}`}.`,
    ],
    next: pingPlayers([claimantId, holderId ?? 0], seen),
  })),
  telling(actingNamed, ({ names, characterId }, seen) => ({
    lines: [
      characterId === null
        ? md`Nobody stands in at ${listed(names)} any longer.`
        : md`${bold(seen.name(characterId))} works ${listed(names)} for now, by the EM’s word.`,
    ],
    next: characterId !== null && pingPlayers([characterId], seen),
  })),
  telling(postsVacated, ({ names, characterId }, seen) => ({
    tone: 'mixed',
    lines: [md`${bold(seen.name(characterId))} leaves ${listed(names)} vacant.`],
    ...vacancy(names, seen),
  })),
];
