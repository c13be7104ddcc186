import { type Colour, mix, NIGHT, WHITE } from './colours.js';
import type { Sheet } from './sheet.js';
import { box, glyph } from './stencils.js';

// What the games' pictures have in common.

export const SOCKET = mix(NIGHT, 0x8c9bff, 0.1);
export const QUIET_INK = 0x9aa3c7;

/** Stencils are centred, so only an even length has crisp ends. */
export function even(length: number): number {
  return 2 * Math.round(length / 2);
}

export function cornerOf(size: number): number {
  return Math.round(size * 0.22);
}

export function shadeOf(colour: Colour): Colour {
  return mix(colour, NIGHT, 0.38);
}

/** A place with no piece on it. */
export function drawSocket(sheet: Sheet, x: number, y: number, size: number, colour: Colour): void {
  sheet.stamp(box(size, size, cornerOf(size)), x, y, colour);
}

/** A piece with some thickness. Gives the height of the middle of its face. */
export function drawTile(sheet: Sheet, x: number, y: number, size: number, colour: Colour): number {
  const edge = even(size * 0.09);
  drawSocket(sheet, x, y, size, shadeOf(colour));
  sheet.stamp(box(size, size - edge, cornerOf(size)), x, y - edge / 2, colour);
  return y - edge / 2;
}

/** The number of a row or a column. */
export function drawIndex(
  sheet: Sheet,
  index: number,
  x: number,
  y: number,
  size: number,
  isLit: boolean,
): void {
  sheet.stamp(glyph(String(index), size), x, y, isLit ? WHITE : QUIET_INK);
}
