import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { LRUCache } from 'lru-cache';

// Drawing a shape is slow and copying it is quick, so each is drawn once. Only workers load this.

/** How many steps there are from no ink to full ink, along a smoothed edge. More make a larger file. */
export const FULL = 3;
const STENCILS_KEPT = 1000;

// The font comes with the package, since a server often has none.
const FONT = 'Board';
GlobalFonts.registerFromPath(
  createRequire(import.meta.url).resolve('@fontsource/inter/files/inter-latin-800-normal.woff2'),
  FONT,
);

/** A shape with no colour: a y, an x, a length and an amount of ink for each stretch of pixels. */
export type Stencil = Int16Array;

const kept = new LRUCache<string, Stencil>({ max: STENCILS_KEPT });
/** Resizing clears it, and frees its pixels at once, which a canvas that is let go does not. */
const canvas = createCanvas(1, 1);

function stretchesOf(pixels: Uint8ClampedArray, width: number, height: number): Stencil {
  const inkAt = (y: number, x: number): number =>
    Math.round((pixels[4 * (y * width + x) + 3]! * FULL) / 255);
  const stretches: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 1; x < width; x = end++) {
      const ink = inkAt(y, x);
      while (end < width && inkAt(y, end) === ink) end++;
      if (ink > 0) stretches.push(y - height / 2, x - width / 2, end - x, ink);
    }
  }
  return Int16Array.from(stretches);
}

/** What `draw` leaves in a box of this size, whose centre is the origin. `name` says all else that it depends on. */
export function stencil(
  name: string,
  width: number,
  height: number,
  draw: (pen: SKRSContext2D) => void,
): Stencil {
  const key = `${name} ${width} ${height}`;
  const known = kept.get(key);
  if (known) return known;
  const [across, down] = [2 * Math.ceil(width / 2), 2 * Math.ceil(height / 2)];
  [canvas.width, canvas.height] = [across, down];
  const pen = canvas.getContext('2d');
  pen.translate(across / 2, down / 2);
  pen.lineCap = pen.lineJoin = 'round';
  draw(pen);
  const made = stretchesOf(pen.getImageData(0, 0, across, down).data, across, down);
  kept.set(key, made);
  return made;
}

export function box(width: number, height: number, radius: number): Stencil {
  return stencil(`box ${radius}`, width, height, (pen) => {
    pen.roundRect(-width / 2, -height / 2, width, height, radius);
    pen.fill();
  });
}

export function disc(diameter: number): Stencil {
  return box(diameter, diameter, diameter / 2);
}

/** The rim of a box, inside it. */
export function rim(width: number, height: number, radius: number, thickness: number): Stencil {
  return stencil(`rim ${radius} ${thickness}`, width, height, (pen) => {
    const [across, down] = [width - thickness, height - thickness];
    pen.roundRect(-across / 2, -down / 2, across, down, radius - thickness / 2);
    pen.lineWidth = thickness;
    pen.stroke();
  });
}

/** A capital or a number. */
export function glyph(text: string, size: number): Stencil {
  return stencil(`glyph ${text}`, 2 * size, 2 * size, (pen) => {
    pen.font = `${size}px ${FONT}`;
    pen.textAlign = 'center';
    pen.fillText(text, 0, Math.round(pen.measureText('H').actualBoundingBoxAscent / 2));
  });
}
