import { gmSeat, players, seated, seats } from '../../engine/seats.ts';
import { confidant, MAX_WHISPER, whisper, whispered } from '../../engine/whispers.ts';
import { playersByName } from '../commands/seating.ts';
import { control, id } from '../kit/control.ts';
import { pickOneOrNone, textField } from '../kit/fields.ts';
import { bold, md, quote } from '../kit/markdown.ts';
import { named, optional, text } from '../kit/options.ts';
import { command, form, type Part, telling } from '../kit/parts.ts';

/** A `playerId` of 0 leaves the GM to pick one in the form. */
const reply = control('whisper', { playerId: id });
const passage = { max: MAX_WHISPER, passage: true };

export const whisperParts: Part[] = [
  command({
    name: 'whisper',
    description: 'Have a private word with the GM, or as GM with one player',
    help: 'It comes by direct message, with a Reply button, and ends no turn. If their direct messages are closed, they get a Read button in the channel that works for them alone.',
    options: {
      text: optional(text('What to say; leave it out for a form', passage)),
      who: optional(named('GM: which player', playersByName)),
    },
    run: (ctx, { text: words, who }) =>
      words
        ? ctx.play(whisper, { playerId: who?.seatId, text: words })
        : ctx.open(reply.address({ playerId: who?.seatId ?? 0 })),
  }),
  form(reply, {
    fields: { who: pickOneOrNone('To', id), text: textField('Your whisper', passage) },
    open({ seen }, { playerId }) {
      if (seated(seen).role === 'gm' && playerId === 0 && players(seen).length > 0) {
        const choices = playersByName(seen).map(({ seatId, name }) => ({ value: String(seatId), label: name }));
        return { title: 'Whisper', fields: { who: { choices } } };
      }
      const player = confidant(seen, playerId || undefined);
      return { title: `Whisper to ${(seen.viewer.gm ? player : gmSeat(seen)).name}`, fields: { who: false } };
    },
    submit: (ctx, { playerId }, { who = playerId, text: words }) =>
      ctx.play(whisper, { playerId: who || undefined, text: words }),
  }),
  telling(whispered, ({ from, playerId, textId }, seen) => {
    const { seatId } = seen.viewer;
    const player = playerId === seatId ? md`you` : bold(seen.get(seats, playerId).name);
    const to = from === playerId ? md`the ${seen.game.gm}` : player;
    const intro = from === seatId ? md`You whisper to ${to}` : md`${bold(seen.name(from))} whispers to ${to}`;
    return {
      tone: 'secret',
      lines: [md`🤫 ${intro}`, quote(seen.prose(textId))],
      buttons: [from !== seatId && reply.button('Reply', { playerId }, 'primary')],
    };
  }),
];
