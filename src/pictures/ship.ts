import { paintHull } from './hulls.ts';
import { type Box, HEADING, INK, MARGIN, rounded, Sheet, WIDTH } from './sheet.ts';
import type { DeckPlan, Station } from './subjects.ts';

const ACCENTS = { war: '#8fc1ff', pleasure: '#e2a8ff', commerce: INK.good };
const ROOM_SIZES = { small: [38, 30], medium: [42, 34], large: [46, 38] } as const;

/** Where each station lies: columns run from stern to bow, and side 0 is on the keel. */
const ROOMS = [
  { sign: 'NAV', column: 1, side: -1 },
  { sign: 'HELM', column: 2, side: 0 },
  { sign: 'ENG', column: -2, side: 0 },
  { sign: 'COMM', column: 1, side: 1 },
  { sign: 'MED', column: 0, side: -1 },
  { sign: 'SCI', column: 0, side: 1 },
  { sign: 'CPU', column: -1, side: -1 },
  { sign: 'SEC', column: -1, side: 1 },
];

const DECK_HEIGHT = 216;
const GAP = 6;
const CARD = { width: (WIDTH - 2 * MARGIN - GAP) / 2, height: 46 };

export function paintShip(plan: DeckPlan): Sheet {
  const accent = ACCENTS[plan.type];
  const top = HEADING + DECK_HEIGHT + GAP;
  const card = (place: number): Box => ({
    x: MARGIN + (place % 2) * (CARD.width + GAP),
    y: top + Math.floor(place / 2) * (CARD.height + GAP),
    ...CARD,
  });
  const kind = `${plan.size} ${plan.type} ship`.toUpperCase();
  const sheet = new Sheet(card(10).y - GAP + MARGIN, plan.name, kind, accent);

  sheet.stars(HEADING, DECK_HEIGHT);
  sheet.at(WIDTH / 2, HEADING + DECK_HEIGHT / 2, 0, () => {
    paintHull(sheet, plan, accent);
    paintRooms(sheet, plan, accent);
  });

  paintCommand(sheet, card(0), plan.commander, accent);
  paintCard(sheet, card(1), { title: 'Resources', detail: 'in the stores', rating: plan.resources, colour: accent });
  plan.stations.forEach((station, place) => {
    paintStation(sheet, card(place + 2), station, accent);
  });
  return sheet;
}

function colourOf({ failed, damage }: Station, accent: string): string {
  if (failed) return INK.bad;
  return damage > 0 ? INK.warning : accent;
}

/** Damage is hatched and failure crossed out, so that neither rests on colour. */
function paintCondition(sheet: Sheet, box: Box, station: Station, accent: string): void {
  const colour = colourOf(station, accent);
  sheet.shape(rounded(box, 3), { fill: INK.space, stroke: colour, dash: station.failed ? [3, 2] : [] });
  if (station.failed) {
    const { x, y, width, height } = box;
    sheet.shape(`M${x} ${y}l${width} ${height}m0 ${-height}l${-width} ${height}`, {
      stroke: colour,
      line: 2,
      opacity: 0.55,
    });
  } else if (station.damage > 0) sheet.hatch(box, colour);
}

function paintRooms(sheet: Sheet, plan: DeckPlan, accent: string): void {
  const [width, depth] = ROOM_SIZES[plan.size];
  const pitch = width + 3;
  sheet.shape(`M${-2 * pitch} 0H${2 * pitch}`, { stroke: INK.line, line: 5 });
  ROOMS.forEach(({ sign, column, side }, place) => {
    const station = plan.stations[place];
    if (!station) return;
    const [x, y] = [column * pitch, side * (depth / 2 + 4)];
    const height = side === 0 ? depth + 8 : depth;
    sheet.shape(`M${x} 0V${y}`, { stroke: INK.line, line: 8 });
    paintCondition(sheet, { x: x - width / 2, y: y - height / 2, width, height }, station, accent);
    sheet.text(sign, x, y - 7, { size: 10, bold: true, align: 'center', colour: colourOf(station, accent) });
    sheet.text(String(station.rating), x, y + 6, { size: 14, bold: true, align: 'center' });
  });
}

type Card = { title: string; detail: string | null; colour: string; rating?: number; tag?: string };

function paintCard(sheet: Sheet, box: Box, { title, detail, colour, rating, tag }: Card): void {
  const { x, y, width } = box;
  const room = width - 48;
  const tagWidth = tag ? 50 : 0;
  sheet.shape(rounded(box, 6), { fill: INK.panel, ...(tag && { stroke: colour }) });
  sheet.text(title, x + 42, y + 14, { size: 13, width: room, bold: true, colour });
  sheet.text(detail ?? '— vacant —', x + 42, y + 32, {
    size: 13,
    width: room - tagWidth,
    colour: detail === null ? INK.quiet : INK.bright,
  });
  if (rating !== undefined) sheet.text(String(rating), x + 21, y + 23, { size: 22, bold: true, align: 'center' });
  if (tag) {
    sheet.shape(rounded({ x: x + width - 53, y: y + 24, width: 48, height: 16 }, 3), { fill: colour });
    sheet.text(tag, x + width - 29, y + 32, { size: 11, bold: true, align: 'center', colour: INK.space });
  }
}

function paintCommand(sheet: Sheet, box: Box, commander: string | null, accent: string): void {
  paintCard(sheet, box, { title: 'Command', detail: commander, colour: accent });
  sheet.shape(`M${box.x + 21} ${box.y + 11}l3 9h9l-7 6l3 9l-8-6l-8 6l3-9l-7-6h9z`, { fill: INK.bright });
}

function paintStation(sheet: Sheet, box: Box, station: Station, accent: string): void {
  const { name, holder, rating, damage, failed } = station;
  const harm = damage > 0 ? `DMG ${damage}` : undefined;
  const tag = failed ? 'FAILED' : harm;
  paintCard(sheet, box, { title: name, detail: holder, colour: colourOf(station, accent), tag });
  paintCondition(sheet, { x: box.x + 6, y: box.y + 6, width: 30, height: 34 }, station, accent);
  sheet.text(String(rating), box.x + 21, box.y + 23, { size: 22, bold: true, align: 'center' });
}
