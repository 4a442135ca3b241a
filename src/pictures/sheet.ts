import { createCanvas, Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { drawable, familiesFor } from './fonts.ts';
import { shorten } from './words.ts';

/** Pictures are laid out in a phone's pixels, so a size here is the size that a player reads. */
export const WIDTH = 390;
export const MARGIN = 14;
export const HEADING = 70;
const SCALE = 3;
const SMALLEST_TEXT = 11;

export const INK = {
  space: '#0a1020',
  panel: '#151f38',
  plate: '#24345a',
  line: '#41547f',
  quiet: '#a9b8d8',
  bright: '#f3f6ff',
  good: '#7fe3c8',
  warning: '#ffc65c',
  bad: '#ff8f8f',
};

export type Box = { x: number; y: number; width: number; height: number };
type Paint = { fill?: string; stroke?: string; line?: number; dash?: number[]; opacity?: number };
type Lettering = { size: number; width?: number; colour?: string; bold?: boolean; align?: 'left' | 'center' | 'right' };

export function rounded({ x, y, width, height }: Box, radius: number): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radius);
  return path;
}

export function circle(x: number, y: number, radius: number): Path2D {
  return rounded({ x: x - radius, y: y - radius, width: radius * 2, height: radius * 2 }, radius);
}

/** A night sky with a heading, and the few strokes that every picture is made of. */
export class Sheet {
  private readonly pen: SKRSContext2D;

  constructor(height: number, title: string, subtitle: string, accent: string) {
    this.pen = createCanvas(WIDTH * SCALE, Math.ceil(height) * SCALE).getContext('2d');
    this.pen.scale(SCALE, SCALE);
    this.pen.lineJoin = 'round';
    this.shape(rounded({ x: 0, y: 0, width: WIDTH, height: Math.ceil(height) }, 0), { fill: INK.space });
    this.shape(rounded({ x: MARGIN, y: 17, width: 4, height: 42 }, 2), { fill: accent });
    const width = WIDTH - 2 * MARGIN - 13;
    this.text(title, MARGIN + 13, 29, { size: 24, width, bold: true });
    this.text(subtitle, MARGIN + 13, 52, { size: 13, width, colour: accent });
  }

  shape(outline: Path2D | string, { fill, stroke, line = 1, dash = [], opacity = 1 }: Paint): void {
    const path = typeof outline === 'string' ? new Path2D(outline) : outline;
    this.aside((pen) => {
      pen.globalAlpha = opacity;
      pen.lineWidth = line;
      pen.setLineDash(dash);
      if (fill) {
        pen.fillStyle = fill;
        pen.fill(path);
      }
      if (stroke) {
        pen.strokeStyle = stroke;
        pen.stroke(path);
      }
    });
  }

  /** One line, centred on `y`. Too long, it shrinks a little, and then loses its end. */
  text(words: string, x: number, y: number, lettering: Lettering): void {
    const { size, width = WIDTH, colour = INK.bright, bold = false, align = 'left' } = lettering;
    const text = drawable(words);
    const families = familiesFor(text);
    this.aside((pen) => {
      const fits = (line: string): boolean => pen.measureText(line).width <= width;
      const smallest = Math.min(size, Math.max(SMALLEST_TEXT, size * 0.7));
      for (let tried = size; tried >= smallest; tried -= 1) {
        pen.font = `${bold ? 700 : 500} ${tried}px ${families}`;
        if (fits(text)) break;
      }
      // A tower of combining marks stays on its own line.
      pen.clip(rounded({ x: x - WIDTH, y: y - size * 0.8, width: WIDTH * 2, height: size * 1.6 }, 0));
      pen.fillStyle = colour;
      pen.textAlign = align;
      pen.fillText(shorten(text, fits), x, y + size * 0.36);
    });
  }

  /** Draws with the origin moved to a point, and turned. */
  at(x: number, y: number, angle: number, draw: () => void): void {
    this.aside((pen) => {
      pen.translate(x, y);
      pen.rotate(angle);
      draw();
    });
  }

  /** Draws twice, the second time reflected in the x axis. */
  mirrored(draw: () => void): void {
    draw();
    this.aside((pen) => {
      pen.scale(1, -1);
      draw();
    });
  }

  hatch(box: Box, colour: string): void {
    this.aside((pen) => {
      pen.clip(rounded(box, 3));
      for (let x = box.x - box.height; x < box.x + box.width; x += 7) {
        this.shape(`M${x} ${box.y + box.height}l${box.height} ${-box.height}`, {
          stroke: colour,
          line: 2,
          opacity: 0.3,
        });
      }
    });
  }

  /** Scatters stars evenly but with no visible grid, by the plastic number's sequence. */
  stars(top: number, height: number): void {
    for (let star = 1; star <= 90; star += 1) {
      const x = ((star * 0.754878 + star * star * 0.0137) % 1) * WIDTH;
      const y = top + ((star * 0.56984) % 1) * height;
      this.shape(circle(x, y, star % 9 === 0 ? 1.1 : 0.6), { fill: INK.bright, opacity: 0.2 + (star % 4) * 0.15 });
    }
  }

  png(): Buffer {
    return this.pen.canvas.encodeSync('png');
  }

  private aside(draw: (pen: SKRSContext2D) => void): void {
    this.pen.save();
    draw(this.pen);
    this.pen.restore();
  }
}
