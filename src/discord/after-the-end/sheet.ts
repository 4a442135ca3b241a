import type { Character } from '../../engine/characters.ts';
import type { Seen } from '../../engine/seen.ts';
import { capitalised, counted, listed } from '../../engine/text.ts';
import { QUESTIONS, type Question, type Sheet, sheetOf } from '../../games/after-the-end/crew.ts';
import { holdsPost, loadCost, postsKeptBy, shipOf } from '../../games/after-the-end/ship.ts';
import type { Card } from '../kit/card.ts';
import { joined, type Md, md, type Nothing, quote, small } from '../kit/markdown.ts';
import { answerForm, offerTheories, ratingForm } from './controls.ts';
import { answersText, ratingsText, TOPICS } from './wording.ts';

export function injuriesText(injuries: number): string {
  return counted(injuries, 'injury', 'injuries');
}

export function standing({ id }: Character, seen: Seen): Md {
  const sheet = sheetOf(seen, id);
  const launched = shipOf(seen).stage === 'launched';
  const kept = launched ? postsKeptBy(seen, id) : [];
  const names = kept.map(({ name, holderId }) => (holderId === id ? name : `${name} (acting)`));
  return joined(
    [
      launched ? names.join(', ') || (holdsPost(seen, id) ? 'posts covered' : 'no post') : 'ready',
      !!sheet?.injuries && `🩹 ${injuriesText(sheet.injuries)}`,
      sheet?.dying && '💀 dying',
    ],
    ' · ',
  );
}

function answerLines(sheet: Sheet, question: Question, rated: boolean, seen: Seen): (Md | Nothing)[] {
  const text = seen.prose(sheet[`${question}Id`]);
  const secret = question === 'theory' && !sheet.theoryShared;
  return [
    md`**${capitalised(question)}${rated && ` ${sheet[question]}`}** · ${TOPICS[question]}`,
    quote(text),
    secret && small(text ? 'Secret: only its player and the EM can read it.' : 'Kept secret.'),
  ];
}

function postsLine({ id }: Character, seen: Seen): Md | Nothing {
  const { stage, lightLoad } = shipOf(seen);
  const names = stage === 'launched' ? postsKeptBy(seen, id).map(({ name }) => name) : [];
  const cost = loadCost(names, lightLoad);
  return names.length > 0 && md`Works ${listed(names)}${cost > 0 && ` (−${cost} on station rolls)`}`;
}

export function sheetCard(character: Character, seen: Seen): Card {
  const { id: characterId, name, pronouns, fate, seatId } = character;
  const sheet = sheetOf(seen, characterId);
  if (!sheet) return { title: md`${name}` };
  const finished = fate !== 'draft';
  const own = seatId !== null && seatId === seen.viewer.seatId;
  const editable = own && fate === 'active' && seen.campaign.phase !== 'ended';
  const gear = seen.prose(sheet.gearId);
  const state = fate === 'active' ? sheet.dying && 'Dying' : capitalised(fate);
  return {
    title: md`${name}`,
    lines: [
      small(joined([state, pronouns, seatId !== null && `played by ${seen.name(seatId)}`], ' · ')),
      finished && md`**${ratingsText(sheet)}**`,
      sheet.injuries > 0 && md`🩹 ${injuriesText(sheet.injuries)}: −${sheet.injuries} on every roll`,
      postsLine(character, seen),
      ...QUESTIONS.flatMap((question) => answerLines(sheet, question, finished, seen)),
      gear && md`**Gear**`,
      quote(gear),
    ],
    next:
      editable &&
      sheet.wish &&
      small(`Waiting on the EM: ${answersText(sheet.wish.numbers)} · ${ratingsText(sheet.wish.numbers)}`),
    buttons: [
      editable && answerForm.button('Edit answers', { characterId }),
      editable && ratingForm.button('Edit ratings and gear', { characterId }),
      own && finished && !sheet.theoryShared && offerTheories.button('Share my theory', {}),
    ],
  };
}
