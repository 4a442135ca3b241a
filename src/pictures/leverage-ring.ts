import { colourOf, paintScore } from './score.ts';
import { circle, HEADING, INK, Sheet, WIDTH } from './sheet.ts';
import type { LeverageWeb, Member } from './subjects.ts';
import { graphemesOf } from './words.ts';

type Point = { x: number; y: number };

const RADIUS = 120;
const NODE = 22;
const LANE = 8;
/** Room above the top member and below the lowest for their names. */
const NAME_ROOM = 52;

/** A small party as a ring, with an arrow for each track that is not at 0. */
export function paintRing({ members, tracks }: LeverageWeb): Sheet {
  const ring = members.map((_, place) => onRing(place, members.length));
  const highest = Math.min(0, ...ring.map(({ y }) => y));
  const depth = Math.max(0, ...ring.map(({ y }) => y)) - highest + 2 * NAME_ROOM;
  const sheet = new Sheet(HEADING + depth + 34, 'Leverage', 'Each arrow runs from whoever holds the score', INK.good);
  sheet.stars(HEADING, depth);
  sheet.text('No arrow means 0', WIDTH / 2, HEADING + depth + 14, { size: 12, align: 'center', colour: INK.quiet });

  const arrows = tracks.flatMap(({ from, to, score }) => {
    const [start, end] = [ring[from], ring[to]];
    return start && end && score !== 0 ? [{ start, end, score }] : [];
  });
  sheet.at(WIDTH / 2, HEADING + NAME_ROOM - highest, 0, () => {
    const labels = arrows.map(({ start, end, score }) => ({ score, ...paintArrow(sheet, start, end, score) }));
    for (const { score, x, y } of labels) paintScore(sheet, score, x, y, 11);
    members.forEach((member, place) => {
      paintMember(sheet, member, onRing(place, members.length));
    });
  });
  return sheet;
}

function onRing(place: number, count: number): Point {
  if (count === 1) return { x: 0, y: 0 };
  // An odd ring has a member at the top; an even one is turned half a step, to stand level.
  const angle = (2 * Math.PI * (place - (count % 2 ? 0 : 0.5))) / count;
  const radius = RADIUS + 15 * (count - 2);
  return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
}

/** Each direction keeps to its own lane. Returns where the score belongs: on the arrow, near its holder. */
function paintArrow(sheet: Sheet, start: Point, end: Point, score: number): Point {
  const angle = Math.atan2(end.y - start.y, end.x - start.x);
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const tip = length - NODE - 12;
  const colour = colourOf(score);
  sheet.at(start.x, start.y, angle, () => {
    const line = 0.6 + Math.abs(score) * 0.7;
    sheet.shape(`M${NODE - 2} ${LANE}H${tip - 9}`, { stroke: colour, line, dash: score < 0 ? [5, 3] : [] });
    sheet.shape(`M${tip} ${LANE}l-11-5v10z`, { fill: colour });
  });
  const along = length * 0.2 + 26;
  const across = LANE + 2;
  return {
    x: start.x + along * Math.cos(angle) - across * Math.sin(angle),
    y: start.y + along * Math.sin(angle) + across * Math.cos(angle),
  };
}

function paintMember(sheet: Sheet, { name, npc }: Member, { x, y }: Point): void {
  sheet.shape(circle(x, y, NODE), { fill: INK.plate, stroke: INK.bright, line: 1.5, dash: npc ? [4, 3] : [] });
  const badge = npc ? 'NPC' : (graphemesOf(name)[0] ?? '');
  sheet.text(badge, x, y, { size: npc ? 13 : 19, width: NODE * 1.6, bold: true, align: 'center' });

  const side = y > 1 ? 1 : -1;
  const width = Math.min(200, WIDTH - 2 * Math.abs(x) - 12);
  sheet.text(name, x, y + side * (NODE + 15), { size: 15, width, bold: true, align: 'center' });
}
