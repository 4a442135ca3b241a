import { type Character, characters } from '../../engine/characters.ts';
import { sole } from '../../engine/rows.ts';
import type { Seen } from '../../engine/seen.ts';
import { listed } from '../../engine/text.ts';
import { conflicts } from '../../games/after-the-end/conflict.ts';
import { ableCrew, crew, isSmallCrew, sheetOf } from '../../games/after-the-end/crew.ts';
import { loadSet, setLoad } from '../../games/after-the-end/posts.ts';
import { holdsPost, postsKeptBy, resourcesOf, shipOf, stations, vacantPosts } from '../../games/after-the-end/ship.ts';
import { endWords } from '../../games/after-the-end/words.ts';
import { bold, joined, type Md, md, type Nothing, quote, small } from '../kit/markdown.ts';
import { type Addendum, addendum, on, type Part, telling } from '../kit/parts.ts';
import { listConflicts, offerTheories, openPrompts, setLightLoad } from './controls.ts';
import { postButtons } from './posts.ts';
import { injuriesText } from './sheet.ts';
import { kindOfShip, lightLoadOffer } from './ship-card.ts';
import { wordsLine } from './words.ts';

const REMEMBERED_ON_BOARD = 5;

const costs = (lightLoad: boolean): string =>
  `Holding 2, 3 or 4 stations costs ${lightLoad ? '1, 2 or 3' : '2, 3 or 4'}.`;

function endLine(seen: Seen): Md | Nothing {
  const { chosen } = sole(seen, endWords);
  return chosen.length > 0 && md`The End: ${wordsLine(chosen)}`;
}

function shipLines(seen: Seen): (Md | Nothing)[] {
  const { stage, name } = shipOf(seen);
  if (stage !== 'launched') return [];
  const faults = stations(seen).flatMap(({ name, damage, failed }) => {
    return failed ? `🛑 ${name} failed` : damage > 0 ? `🔧 ${name} −${damage}` : [];
  });
  return [
    md`${bold(name)} · ${kindOfShip(seen)} · Resources ${resourcesOf(seen)}`,
    faults.length > 0 && joined(faults, ' · '),
  ];
}

function played(seen: Seen): Character[] {
  return seen.all(characters).filter(({ kind, fate }) => kind === 'player' && fate !== 'draft');
}

const board: Addendum['view'] = (seen) => {
  const vacant = vacantPosts(seen).map(({ name }) => name);
  const dead = played(seen).flatMap(({ fate, name }) => (fate === 'dead' ? name : []));
  const earlier = dead.length - REMEMBERED_ON_BOARD;
  const remembered = [...dead.slice(-REMEMBERED_ON_BOARD), ...(earlier > 0 ? [`${earlier} more`] : [])];
  return {
    lines: [
      endLine(seen),
      ...shipLines(seen),
      vacant.length > 0 && md`Vacant: ${vacant.join(', ')}`,
      dead.length > 0 && small(`Remembered: ${listed(remembered)}`),
    ],
  };
};

const status: Addendum['view'] = (seen) => {
  const launched = shipOf(seen).stage === 'launched';
  if (seen.viewer.gm) {
    return {
      buttons: [
        seen.all(conflicts).some(({ stage }) => stage !== 'narrated') && listConflicts.button('Open conflicts', {}),
        sole(seen, endWords).stage === 'chosen' && openPrompts.button('Prompts', {}),
        launched && lightLoadOffer(seen),
      ],
    };
  }
  const member = ableCrew(seen).find(({ seat }) => seat.id === seen.seat?.id);
  if (!member || !launched) return false;
  const postless = postsKeptBy(seen, member.id).length === 0 && !holdsPost(seen, member.id);
  if (vacantPosts(seen).length === 0 && !postless) return false;
  return {
    lines: [postless ? md`${member.name} has no post.` : md`The ship has a vacant post.`],
    buttons: postButtons(seen),
  };
};

const settings: Addendum['view'] = (seen) => {
  const { lightLoad } = shipOf(seen);
  const advice = !lightLoad && isSmallCrew(seen) && ' That is hard on a crew this small.';
  return {
    lines: [md`**Small-crew setting:** ${lightLoad ? 'on' : 'off'}. ${costs(lightLoad)}${advice}`],
    buttons: [
      seen.viewer.gm && setLightLoad.button(`Turn small-crew setting ${lightLoad ? 'off' : 'on'}`, { on: !lightLoad }),
    ],
  };
};

function fateLines({ id, name, fate }: Character, seen: Seen): (Md | Nothing)[] {
  const sheet = sheetOf(seen, id);
  const aboard = crew(seen).some((member) => member.id === id);
  const alive = sheet?.dying ? 'lies dying' : `lives${sheet?.injuries ? `, with ${injuriesText(sheet.injuries)}` : ''}`;
  const theory = sheet?.theoryShared && quote(seen.prose(sheet.theoryId));
  return [
    md`${bold(name)} ${fate === 'dead' ? 'died' : aboard ? alive : 'left the story'}.${theory && ' Their theory:'}`,
    theory,
  ];
}

const ending: Addendum['view'] = (seen) => {
  const all = played(seen);
  const [ship, faults] = shipLines(seen);
  const secrets = all.some(({ id }) => !sheetOf(seen, id)?.theoryShared);
  return {
    lines: [
      endLine(seen),
      ship,
      ship && (faults || md`Every station is sound.`),
      ...all.flatMap((each) => fateLines(each, seen)),
    ],
    buttons: [secrets && offerTheories.button('Share my theory', {}, 'primary')],
  };
};

export const overviewParts: Part[] = [
  addendum('board', board),
  addendum('status', status),
  addendum('settings', settings),
  addendum('ending', ending),
  on(setLightLoad, (ctx, { on }) => ctx.play(setLoad, on)),
  telling(loadSet, ({ lightLoad }) => ({
    lines: [md`The small-crew setting is **${lightLoad ? 'on' : 'off'}**. ${costs(lightLoad)}`],
  })),
];
