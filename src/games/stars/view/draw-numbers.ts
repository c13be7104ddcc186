import { type Colour, NIGHT, WHITE } from '../../../pictures/colours.js';
import { even } from '../../../pictures/pieces.js';
import type { Sheet } from '../../../pictures/sheet.js';
import { box, disc, glyph, stencil, type Stencil } from '../../../pictures/stencils.js';
import type { Cell } from '../../grid.js';
import type { Direction } from '../rules/pickers.js';
import type { NumberedPick } from '../rules/ranking.js';

// Each numbered pick is a badge on its first tile and an arrow to its last. Those that go across lie along the
// bottom of their tiles, and those that go down along the right, so no two badges meet and the letters step aside.

/** Wide enough to read on a phone, whatever that leaves of a tile. */
function badgeSizeOf(pitch: number): number {
  return even(Math.max(28, pitch * 0.44 + 4));
}

const CASING = 2;

/** The line and head of an arrow that is centred on its middle. `grown` widens it all round. */
function arrow(dir: Direction, length: number, breadth: number, grown: number): Stencil {
  const [long, wide] = [length + 12, 4 * breadth + 12];
  const [width, height] = dir === 'h' ? [long, wide] : [wide, long];
  return stencil(`arrow ${grown}`, width, height, (pen) => {
    const [tip, head] = [length / 2, 1.5 * breadth];
    if (dir === 'v') pen.rotate(Math.PI / 2);
    pen.moveTo(-tip, 0);
    pen.lineTo(tip - head, 0);
    pen.lineWidth = breadth + 2 * grown;
    pen.stroke();
    pen.beginPath();
    pen.moveTo(tip, 0);
    pen.lineTo(tip - 1.6 * head, -head);
    pen.lineTo(tip - 1.6 * head, head);
    pen.closePath();
    pen.lineWidth = 1 + 2 * grown;
    pen.fill();
    pen.stroke();
  });
}

const startOf = ({ y, x, dir }: NumberedPick): number => (dir === 'h' ? x : y);
const endOf = (pick: NumberedPick): number => startOf(pick) + pick.stars - 1;
const lineOf = ({ y, x, dir }: NumberedPick): string => (dir === 'h' ? `h${y}` : `v${x}`);

function covers(pick: NumberedPick, y: number, x: number): boolean {
  const [isInLine, at] = pick.dir === 'h' ? [y === pick.y, x] : [x === pick.x, y];
  return isInLine && at >= startOf(pick) && at <= endOf(pick);
}

/** Where a run is longer than the picker may take, picks overlap and end apart, so each has a lane: 1, 0 or -1. */
function laneOf(pick: NumberedPick, arrows: readonly NumberedPick[]): number | undefined {
  const inRun = arrows.filter(
    (other) => lineOf(other) === lineOf(pick) && other.letter === pick.letter,
  );
  const overlaps = (other: NumberedPick): boolean =>
    other !== pick && startOf(other) <= endOf(pick) && endOf(other) >= startOf(pick);
  return inRun.some(overlaps) ? 1 - (inRun.indexOf(pick) % 3) : undefined;
}

/** The numbers of one picture. */
export class Numbers {
  private readonly badge: number;
  /** From a tile's centre to the middle of the band that badges and arrows lie in. */
  private readonly band: number;

  /** `origin` is the centre of the first tile. */
  constructor(
    private readonly picks: readonly NumberedPick[],
    private readonly pitch: number,
    private readonly tile: number,
    private readonly origin: Cell,
  ) {
    this.badge = badgeSizeOf(pitch);
    this.band = Math.max(10, (pitch - this.badge) / 2 - 1);
  }

  /** Where a tile's letter goes from its centre, and how large, if it has to make way. */
  roomFor(y: number, x: number): (Cell & { readonly size: number }) | undefined {
    const here = this.picks.filter((pick) => covers(pick, y, x));
    if (here.length === 0) return undefined;
    const [from, to] = [-this.tile / 2, this.band - this.badge / 2];
    const aside = (dir: Direction): number =>
      here.some((pick) => pick.dir === dir) ? (from + to) / 2 : 0;
    return {
      y: aside('h'),
      x: aside('v'),
      size: Math.round(Math.min(0.6 * this.tile, Math.max(17, 0.98 * (to - from)))),
    };
  }

  drawOn(sheet: Sheet): void {
    const arrows = this.picks.filter((pick) => pick.stars > 1 && !this.isTail(pick));
    const laned = arrows.map((pick) => ({ pick, lane: laneOf(pick, arrows) }));
    for (const { pick, lane } of laned) this.drawArrow(sheet, pick, lane);
    for (const pick of this.picks) this.drawBadge(sheet, pick, CASING, NIGHT);
    // An arrow grows out of its own badge, and passes under any other.
    for (const { pick, lane } of laned) {
      const { breadth, off } = this.lineIn(lane);
      const length = even(this.badge / 2 + 2 * CASING);
      const root = pick.dir === 'h' ? box(length, breadth, 0) : box(breadth, length, 0);
      sheet.stamp(root, ...this.at(pick, length / 2 - this.band, off), WHITE);
    }
    for (const pick of this.picks) this.drawNumber(sheet, pick);
  }

  /** How thick an arrow is, and how far from the middle of its band. The inner lane keeps clear of the letters. */
  private lineIn(lane: number | undefined): { breadth: number; off: number } {
    const breadth = even(this.badge / (lane === undefined ? 5.5 : 8));
    const reach = lane === 1 ? 0.4 * this.badge : Math.min(0.3 * this.badge, this.band - 4);
    return { breadth, off: Math.round((lane ?? 0) * reach) };
  }

  /** A tail's badge sits on the arrow of the longer pick that ends where it does. */
  private isTail(pick: NumberedPick): boolean {
    return this.picks.some(
      (other) =>
        lineOf(other) === lineOf(pick) && endOf(other) === endOf(pick) && other.stars > pick.stars,
    );
  }

  /** The point that is so far along a pick's line from the centre of its first tile, and so far off its band. */
  private at({ y, x, dir }: NumberedPick, along: number, off: number): [x: number, y: number] {
    const [right, down] = dir === 'h' ? [along, this.band + off] : [this.band + off, along];
    return [this.origin.x + x * this.pitch + right, this.origin.y + y * this.pitch + down];
  }

  private drawArrow(sheet: Sheet, pick: NumberedPick, lane: number | undefined): void {
    const { breadth, off } = this.lineIn(lane);
    const [from, to] = [-this.band, (pick.stars - 1) * this.pitch + this.band];
    const middle = this.at(pick, (from + to) / 2, off);
    sheet.stamp(arrow(pick.dir, even(to - from), breadth, CASING), ...middle, NIGHT);
    sheet.stamp(arrow(pick.dir, even(to - from), breadth, 0), ...middle, WHITE);
  }

  /** Round and light, or for a pick that ends the game, square and dark. */
  private drawBadge(sheet: Sheet, pick: NumberedPick, grown: number, colour: Colour): void {
    const size = this.badge + grown;
    sheet.stamp(
      pick.ends ? box(size, size, 2) : disc(size),
      ...this.at(pick, -this.band, 0),
      colour,
    );
  }

  private drawNumber(sheet: Sheet, pick: NumberedPick): void {
    const { number, ends } = pick;
    this.drawBadge(sheet, pick, -CASING, WHITE);
    if (ends) this.drawBadge(sheet, pick, -3 * CASING, NIGHT);
    const size = Math.round(this.badge * (number < 10 ? 0.86 : 0.68));
    sheet.stamp(glyph(String(number), size), ...this.at(pick, -this.band, 0), ends ? WHITE : NIGHT);
  }
}
