import type { Seen } from '../../engine/seen.ts';
import { ableCrew, type StandingStance } from '../../games/after-the-end/crew.ts';
import { awayMember, leaveOrders, ordersLeft } from '../../games/after-the-end/posts.ts';
import { holdsPost } from '../../games/after-the-end/ship.ts';
import { control, id, oneOf } from '../kit/control.ts';
import { pickOne, pickOneOrNone } from '../kit/fields.ts';
import { bold, md } from '../kit/markdown.ts';
import { type Addendum, addendum, form, type Part, telling } from '../kit/parts.ts';
import { choicesOf, crewChoices, pingPlayers } from './wording.ts';

const ordersForm = control('standing-orders', {});

const SIDES = ['support', 'neutral', 'dispute'] as const;

function ordersText(stance: StandingStance | null, deputyId: number | null, seen: Seen): string {
  const side = stance ? `${stance}s every order` : 'stays neutral on orders';
  return `${side}, and ${deputyId === null ? 'lends no post' : `lends their posts to ${seen.name(deputyId)}`}`;
}

const whileAway: Addendum['view'] = (seen) => {
  const member = ableCrew(seen).find(({ seat }) => seat.id === seen.seat?.id && seat.awayUntil !== null);
  return (
    member && {
      lines: [
        md`While you are away, ${member.name} ${ordersText(member.sheet.standingStance, member.sheet.deputyId, seen)}.`,
      ],
      buttons: [ordersForm.button('Stance and posts', {}, 'primary')],
    }
  );
};

export const absenceParts: Part[] = [
  addendum('away', whileAway),
  addendum('status', whileAway),
  form(ordersForm, {
    fields: {
      side: pickOne('Standing stance', oneOf(SIDES), {
        choices: choicesOf(SIDES),
        description: 'It counts in every ship conflict.',
      }),
      deputy: pickOneOrNone('Lend my posts to', id, { description: 'They roll for them, with their own ratings.' }),
    },
    open({ seen }) {
      const { id: own, sheet } = awayMember(seen);
      const others = crewChoices(ableCrew(seen).filter(({ id }) => id !== own));
      const lendable = others.length > 0 && holdsPost(seen, own);
      return {
        title: 'While you are away',
        intro: md`Both end when you are back.`,
        fields: {
          side: { value: sheet.standingStance ?? 'neutral' },
          deputy: lendable && {
            choices: [{ value: '0', label: 'Nobody' }, ...others],
            value: String(sheet.deputyId ?? 0),
          },
        },
      };
    },
    submit: (ctx, _, { side, deputy }) =>
      ctx.play(leaveOrders, { stance: side === 'neutral' ? null : side, deputyId: deputy || null }),
  }),
  telling(ordersLeft, ({ characterId, stance, deputyId }, seen) => ({
    lines: [md`While away, ${bold(seen.name(characterId))} ${ordersText(stance, deputyId, seen)}.`],
    next: deputyId !== null && pingPlayers([deputyId], seen),
  })),
];
