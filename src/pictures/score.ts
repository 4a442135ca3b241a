import { circle, INK, rounded, type Sheet } from './sheet.ts';
import type { LeverageWeb } from './subjects.ts';
import { signed } from './words.ts';

export function scoreOf({ tracks }: LeverageWeb, from: number, to: number): number {
  return tracks.find((track) => track.from === from && track.to === to)?.score ?? 0;
}

export function colourOf(score: number): string {
  return score > 0 ? INK.good : INK.bad;
}

/** Above 0 a solid disc, below it a hollow square, so that the sign shows in shape as well as in writing. */
export function paintScore(sheet: Sheet, score: number, x: number, y: number, radius: number): void {
  const lettering = { size: Math.max(11, radius), bold: true, align: 'center' } as const;
  if (score > 0) {
    sheet.shape(circle(x, y, radius), { fill: INK.good });
    sheet.text(signed(score), x, y, { ...lettering, colour: INK.space });
  } else if (score < 0) {
    const side = radius * 1.8;
    const square = rounded({ x: x - side / 2, y: y - side / 2, width: side, height: side }, 2);
    sheet.shape(square, { fill: INK.space, stroke: INK.bad, line: 1.3 });
    sheet.text(signed(score), x, y, { ...lettering, colour: INK.bad });
  } else sheet.text('0', x, y, { ...lettering, bold: false, colour: INK.quiet });
}
