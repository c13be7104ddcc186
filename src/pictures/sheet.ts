import { type Colour, distance, mix } from './colours.js';
import { encodePng } from './png.js';
import { FULL, type Stencil } from './stencils.js';

const PALETTE_SIZE = 256;
/** Once only this many places are left, edges make do with the colours that there are. */
const KEPT_FOR_INKS = 72;
/** Up to this many pixels, a loop is quicker than a call to `fill`. */
const SHORT = 24;

/** The last sheet's pixels. Left to the garbage collector, dozens would pile up. */
let spare: Uint8Array | undefined;

/** A picture of one byte a pixel, which is what makes it quick to compress and small. */
export class Sheet {
  private readonly lines: Uint8Array;
  private readonly palette: Colour[];
  private readonly indexes = new Map<number, number>();

  constructor(
    readonly width: number,
    readonly height: number,
    paper: Colour,
  ) {
    const size = (width + 1) * height;
    this.lines =
      spare && spare.buffer.byteLength >= size
        ? new Uint8Array(spare.buffer, 0, size).fill(0)
        : new Uint8Array(size);
    spare = undefined;
    this.palette = [paper];
  }

  /** Inks a stencil with its centre at (x, y). All of it must fall on the sheet. */
  stamp(shape: Stencil, x: number, y: number, colour: Colour): void {
    const { lines } = this;
    const stride = this.width + 1;
    const centre = Math.round(y) * stride + Math.round(x) + 1;
    const ink = this.indexOf(colour, PALETTE_SIZE);
    for (let next = 0; next < shape.length; next += 4) {
      const start = centre + shape[next]! * stride + shape[next + 1]!;
      const end = start + shape[next + 2]!;
      const amount = shape[next + 3]!;
      if (amount < FULL)
        for (let at = start; at < end; at++) lines[at] = this.blend(lines[at]!, ink, amount);
      else if (end - start > SHORT) lines.fill(ink, start, end);
      else for (let at = start; at < end; at++) lines[at] = ink;
    }
  }

  /** Ends the sheet's use. */
  toPng(): Uint8Array {
    spare = this.lines;
    return encodePng(this.width, this.height, this.palette, this.lines);
  }

  private blend(under: number, ink: number, amount: number): number {
    const key = (under * PALETTE_SIZE + ink) * FULL + amount;
    let index = this.indexes.get(key);
    if (index === undefined) {
      const colour = mix(this.palette[under]!, this.palette[ink]!, amount / FULL);
      index = this.indexOf(colour, PALETTE_SIZE - KEPT_FOR_INKS);
      this.indexes.set(key, index);
    }
    return index;
  }

  /** Adds the colour if the palette has fewer than `most`, and otherwise finds the nearest. */
  private indexOf(colour: Colour, most: number): number {
    const { palette } = this;
    const index = palette.indexOf(colour);
    if (index >= 0) return index;
    if (palette.length < most) return palette.push(colour) - 1;
    const distances = palette.map((other) => distance(colour, other));
    return distances.indexOf(Math.min(...distances));
  }
}
