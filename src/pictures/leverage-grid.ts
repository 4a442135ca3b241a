import { paintScore, scoreOf } from './score.ts';
import { HEADING, INK, MARGIN, rounded, Sheet, WIDTH } from './sheet.ts';
import type { LeverageWeb, Member } from './subjects.ts';

type Placed = Member & { place: number };

const NAMES = 88;
const HEADS = 86;
/** The last column's name leans into the right margin. */
const COLUMNS_WIDTH = WIDTH - MARGIN - NAMES - 28;
const LEAN = (-68 * Math.PI) / 180;
const MOST_COLUMNS = 12;

/** A larger party as a grid: a row for each character, a column for everyone. */
export function paintGrid(web: LeverageWeb): Sheet {
  const members = web.members.map((member, place) => ({ ...member, place }));
  const characters = members.filter(({ npc }) => !npc);
  const npcs = members.filter(({ npc }) => npc);
  const blocks = members.length > MOST_COLUMNS ? [characters, npcs] : [[...characters, ...npcs]];
  const shown = blocks.filter((columns) => columns.length > 0);
  const cell = Math.min(40, COLUMNS_WIDTH / Math.max(...shown.map((columns) => columns.length)));
  const blockHeight = HEADS + characters.length * rowHeight(cell) + MARGIN;

  const subtitle = 'From the name on the left, toward the one above';
  const sheet = new Sheet(
    HEADING + shown.length * blockHeight + (npcs.length ? 18 : 0),
    'Leverage',
    subtitle,
    INK.good,
  );
  shown.forEach((columns, block) => {
    sheet.at(MARGIN, HEADING + block * blockHeight + HEADS, 0, () => paintBlock(sheet, web, characters, columns, cell));
  });
  if (npcs.length > 0) {
    const y = HEADING + shown.length * blockHeight + 2;
    sheet.shape(`M${MARGIN} ${y}h20`, { stroke: INK.warning, line: 2, dash: [4, 3] });
    sheet.text('marks an NPC', MARGIN + 26, y, { size: 12, colour: INK.quiet });
  }
  return sheet;
}

function rowHeight(cell: number): number {
  return Math.max(26, cell);
}

function paintBlock(sheet: Sheet, web: LeverageWeb, rows: Placed[], columns: Placed[], cell: number): void {
  const height = rowHeight(cell);
  const middleOf = (column: number): number => NAMES + (column + 0.5) * cell;
  sheet.text('TOWARD ›', NAMES - 4, -34, { size: 11, bold: true, align: 'right', colour: INK.quiet });
  sheet.text('FROM', 6, -10, { size: 11, bold: true, colour: INK.quiet });
  columns.forEach(({ name, npc }, column) => {
    const colour = npc ? INK.warning : INK.bright;
    sheet.at(middleOf(column), -9, LEAN, () =>
      sheet.text(name, 0, 0, { size: 13, width: HEADS - 10, bold: true, colour }),
    );
    if (npc) sheet.shape(`M${middleOf(column) - 9} -3h18`, { stroke: colour, line: 2, dash: [4, 3] });
  });

  rows.forEach((holder, row) => {
    const y = (row + 0.5) * height;
    const band = { x: 0, y: row * height + 1, width: NAMES + columns.length * cell + 3, height: height - 2 };
    sheet.shape(rounded(band, 5), { fill: row % 2 ? INK.panel : INK.plate });
    sheet.text(holder.name, 6, y, { size: 13, width: NAMES - 8, bold: true });
    columns.forEach(({ place }, column) => {
      const x = middleOf(column);
      if (place === holder.place) sheet.shape(`M${x - 5} ${y - 5}l10 10`, { stroke: INK.line, line: 2 });
      else paintScore(sheet, scoreOf(web, holder.place, place), x, y, Math.min(14, cell / 2 - 1));
    });
  });
}
