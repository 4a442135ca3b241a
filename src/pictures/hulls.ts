import { circle, INK, rounded, type Sheet } from './sheet.ts';
import type { DeckPlan } from './subjects.ts';

type Point = [x: number, y: number];

/** One side of a ship whose bow points right; the other side is its reflection. */
type Hull = {
  /** An SVG path from the middle of the stern to the tip of the bow. */
  outline: string;
  stern: number;
  engines: number[];
  /** Lines on the plating. */
  seams: string;
  sails?: string;
  /** Turrets, garden domes or cargo, by the ship's type. */
  fittings: Point[];
};

function row(from: number, step: number, count: number, y: number): Point[] {
  return Array.from({ length: count }, (_, place) => [from + place * step, y]);
}

const HULLS: Record<DeckPlan['type'], Record<DeckPlan['size'], Hull>> = {
  war: {
    small: {
      outline: 'M-122 0V22L-108 32L-134 78H-106L-36 43H66L156 0',
      stern: -122,
      engines: [0],
      seams: 'M-120 71L-100 36H-70M112 13L138 0',
      fittings: [[-92, 54]],
    },
    medium: {
      outline: 'M-140 0V30L-126 48H-102L-120 84H-46L-18 49H70L86 60L180 38L112 34L136 13V0',
      stern: -140,
      engines: [15],
      seams: 'M-108 77H-50L-28 51M88 52L146 41M118 18L128 9V0',
      fittings: [[-76, 62]],
    },
    large: {
      outline: 'M-156 0V50L-140 70L-150 98H-84L-66 80H14L36 55H84L96 88H132L148 42L184 15V0',
      stern: -156,
      engines: [0, 32],
      seams: 'M-146 0V46L-134 56H-100M-92 49H78M130 0V30H144L174 11V0',
      fittings: [[-116, 79], ...row(-60, 44, 2, 65), [114, 66]],
    },
  },
  pleasure: {
    small: {
      outline: 'M-118 0V16C-118 32-128 52-146 66C-100 66-92 48-50 48C30 56 112 52 146 0',
      stern: -118,
      engines: [0],
      seams: 'M-124 56C-100 54-90 41-50 41C30 46 76 44 104 27',
      fittings: [[120, 0]],
    },
    medium: {
      outline: 'M-140 0V18C-112 60-40 58 10 58C90 58 144 38 176 0',
      stern: -140,
      engines: [0],
      seams: 'M-130 14C-104 50-40 50 10 50C70 50 108 40 132 25',
      sails: 'M-34 56C-60 86-104 100-152 98C-122 84-104 68-96 46ZM66 54C46 86 0 102-52 100C-24 86-10 72-6 56Z',
      fittings: [[138, 0]],
    },
    large: {
      outline: 'M-158 0V26C-148 54-120 58-88 60C-62 114 70 114 98 58C142 54 174 32 184 0',
      stern: -158,
      engines: [13],
      seams: 'M-148 22C-140 46-116 51-88 51H96C130 48 152 36 164 22M-74 62C-50 103 58 103 84 62',
      fittings: [
        [-34, 70],
        [5, 75],
        [44, 70],
        [148, 0],
      ],
    },
  },
  commerce: {
    small: {
      outline: 'M-120 0V30L-110 43H76L86 31H118L132 16V0',
      stern: -120,
      engines: [15],
      seams: 'M-112 0V27L-104 36H-72M112 0V22L124 12V0',
      fittings: row(-48, 34, 3, 54),
    },
    medium: {
      outline: 'M-142 0V62H-112L-102 47H84L94 62H126L154 28V0',
      stern: -142,
      engines: [0, 42],
      seams: 'M-132 0V54H-116M98 53H122L144 25V0',
      fittings: row(-78, 34, 5, 58),
    },
    large: {
      outline: 'M-158 0V84H-130L-120 51H102L112 76H152L180 44V0',
      stern: -158,
      engines: [20, 60],
      seams: 'M-148 0V76H-136M118 67H148L170 41V0M134 0V44H154V0',
      fittings: [...row(-94, 34, 6, 62), ...row(-94, 34, 6, 84)],
    },
  },
};

const FITTINGS: Record<DeckPlan['type'], (sheet: Sheet, accent: string) => void> = {
  war(sheet, accent) {
    sheet.shape('M0-3H22M0 3H22', { stroke: accent, line: 2 });
    sheet.shape('M-9-5L-4-9H5L9-5V5L5 9H-4L-9 5Z', { fill: INK.panel, stroke: accent, line: 1.2 });
  },
  pleasure(sheet, accent) {
    sheet.shape(circle(0, 0, 12), { fill: INK.panel, stroke: accent, line: 1.2 });
    sheet.shape('M-12 0H12M0-12Q-11 0 0 12Q11 0 0-12', { stroke: accent, opacity: 0.6 });
  },
  commerce(sheet, accent) {
    sheet.shape(rounded({ x: -15, y: -9, width: 30, height: 18 }, 2), { fill: INK.panel, stroke: accent, line: 1.2 });
    sheet.shape('M-9-5V5M-3-5V5M3-5V5M9-5V5', { stroke: accent, opacity: 0.6 });
  },
};

/** Draws the ship's hull around the origin, leaving its middle for the rooms. */
export function paintHull(sheet: Sheet, { type, size }: DeckPlan, accent: string): void {
  const hull = HULLS[type][size];
  sheet.mirrored(() => {
    for (const y of hull.engines) sheet.at(hull.stern, y, 0, () => paintEngine(sheet, accent));
    if (hull.sails) {
      sheet.shape(hull.sails, { fill: accent, opacity: 0.25 });
      sheet.shape(hull.sails, { stroke: accent });
    }
  });
  sheet.mirrored(() => {
    sheet.shape(hull.outline, { stroke: accent, line: 9, opacity: 0.12 });
    // The fill reaches just over the keel, so that no seam shows between the halves.
    sheet.shape(`${hull.outline}v-0.5H${hull.stern}Z`, { fill: INK.plate });
  });
  sheet.mirrored(() => {
    sheet.shape(hull.outline, { stroke: accent, line: 1.8 });
    sheet.shape(hull.seams, { stroke: accent, opacity: 0.4 });
    for (const [x, y] of hull.fittings) sheet.at(x, y, 0, () => FITTINGS[type](sheet, accent));
  });
}

function paintEngine(sheet: Sheet, accent: string): void {
  sheet.shape('M-10-9Q-26-7-36 0Q-26 7-10 9Z', { fill: accent, opacity: 0.2 });
  sheet.shape('M-10-5Q-19-4-25 0Q-19 4-10 5Z', { fill: INK.bright, opacity: 0.6 });
  sheet.shape('M0-7L-10-10V10L0 7Z', { fill: INK.panel, stroke: accent, line: 1.2 });
}
