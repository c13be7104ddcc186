import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';

// What line charts have in common. Only worker threads load this.

export const [WIDTH, HEIGHT] = [800, 440];
export const INK = {
  paper: '#ffffff',
  text: '#1f2328',
  grid: '#e1e4e8',
  above: '#b3261e',
  below: '#1a5fb4',
};

// The font comes with the package, since a server often has none.
const SCRIPTS = ['latin', 'cyrillic'];
export const FONT = SCRIPTS.join(', ');
for (const script of SCRIPTS) {
  const file = `@fontsource/inter/files/inter-${script}-500-normal.woff2`;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve(file), script);
}
const MARGIN = 16;

export type Pen = SKRSContext2D;

/** Gives `draw` blank paper, and returns the PNG. */
export function picture(draw: (pen: Pen) => void): Uint8Array {
  const canvas = createCanvas(WIDTH, HEIGHT);
  const pen = canvas.getContext('2d');
  pen.fillStyle = INK.paper;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.textBaseline = 'middle';
  pen.font = `20px ${FONT}`;
  draw(pen);
  return canvas.toBuffer('image/png');
}

export function tickStep(span: number, most: number): number {
  return [1, 2, 5, 10, 20, 50, 100, 200, 500].find((step) => span / step <= most) ?? 1000;
}

export function write(
  pen: Pen,
  text: string,
  x: number,
  y: number,
  align: 'left' | 'center' | 'right',
  colour: string = INK.text,
): void {
  pen.fillStyle = colour;
  pen.textAlign = align;
  pen.fillText(text, x, y, WIDTH - MARGIN - (align === 'left' ? x : MARGIN));
}

/** Strokes the path that `trace` lays down. */
export function strokeLine(pen: Pen, trace: () => void, colour: string = INK.text): void {
  pen.beginPath();
  trace();
  pen.strokeStyle = colour;
  pen.lineWidth = 3;
  pen.lineJoin = 'round';
  pen.stroke();
}

export function dot(pen: Pen, x: number, y: number, radius: number, colour: string): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}
