import {
  type Colour,
  inkOn,
  LETTER_COLOURS,
  mix,
  NIGHT,
  WHITE,
} from '../../../pictures/colours.js';
import {
  cornerOf,
  drawIndex,
  drawSocket,
  drawTile,
  even,
  shadeOf,
  SOCKET,
} from '../../../pictures/pieces.js';
import { Sheet } from '../../../pictures/sheet.js';
import { box, disc, glyph, rim, stencil, type Stencil } from '../../../pictures/stencils.js';
import type { SideIndex } from '../../../tables/table.js';
import { type Cell, range } from '../../grid.js';
import { EMPTY } from '../rules/board.js';
import type { NumberedPick } from '../rules/ranking.js';
import { Numbers } from './draw-numbers.js';

/** A cell whose star has gone. */
export interface Taken extends Cell {
  readonly side: SideIndex;
  /** It went in the latest round. */
  readonly isFresh: boolean;
}

/** All that a picture of the board shows. */
export interface Scene {
  readonly rows: readonly string[];
  /** In the order that fixes their colours. */
  readonly letters: readonly string[];
  readonly taken: readonly Taken[];
  /** The cells of one pick, in reading order. */
  readonly outlined: readonly Cell[];
  /** The cells of each pick of one side's round, which are outlined in its colour. */
  readonly lastRound?: readonly (readonly Cell[])[];
  readonly numbers?: readonly NumberedPick[];
  readonly swap?: readonly [number, number];
  /** With no more picks to see past them, all the taken cells are lit. */
  readonly isOver?: boolean;
}

/** Each team has a shape as well as a colour. */
const TEAMS = [
  { colour: 0xff4d5e, points: 4, waist: 0.36 },
  { colour: 0x4da3ff, points: 5, waist: 0.5 },
] as const;

const [LEFT, TOP, RIGHT, BOTTOM] = [46, 44, 34, 18];

/** From one cell to the next. Few sizes, so that few stencils are needed. */
function pitchOf(longestSide: number): number {
  return longestSide <= 4 ? 96 : longestSide <= 8 ? 64 : longestSide <= 12 ? 52 : 44;
}

function star(side: SideIndex, size: number): Stencil {
  const { points, waist } = TEAMS[side];
  return stencil(`star ${side}`, size + 4, size + 4, (pen) => {
    for (const corner of range(2 * points)) {
      const [angle, reach] = [(corner * Math.PI) / points, (corner % 2 ? waist : 1) * (size / 2)];
      pen.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
    }
    pen.closePath();
    pen.lineWidth = 2;
    pen.fill();
    pen.stroke();
  });
}

/** A line in the margin, with an arrow into each of two rows. */
function swapArrows(span: number): Stencil {
  return stencil('swap', 26, span + 20, (pen) => {
    const end = span / 2;
    pen.moveTo(-4, -end);
    pen.arcTo(10, -end, 10, 0, 9);
    pen.arcTo(10, end, -4, end, 9);
    pen.lineTo(-4, end);
    pen.lineWidth = 4;
    pen.stroke();
    pen.beginPath();
    for (const y of [-end, end]) {
      pen.moveTo(-12, y);
      pen.lineTo(0, y - 9);
      pen.lineTo(0, y + 9);
    }
    pen.fill();
  });
}

/** The first and last cell of each unbroken stretch. A swap can part the cells of a pick. */
function stretchesOf(cells: readonly Cell[]): [Cell, Cell][] {
  const stretches: [Cell, Cell][] = [];
  for (const cell of cells) {
    const last = stretches.at(-1);
    if (last && cell.y - last[1].y + cell.x - last[1].x === 1) last[1] = cell;
    else stretches.push([cell, cell]);
  }
  return stretches;
}

class Drawing {
  readonly sheet: Sheet;
  private readonly pitch: number;
  private readonly tile: number;
  private readonly width: number;
  readonly numbers: Numbers;

  constructor(private readonly scene: Scene) {
    const { rows } = scene;
    this.width = rows[0]?.length ?? 0;
    this.pitch = pitchOf(Math.max(this.width, rows.length));
    this.tile = even(this.pitch * 0.875);
    this.sheet = new Sheet(
      LEFT + this.width * this.pitch + RIGHT,
      TOP + rows.length * this.pitch + BOTTOM,
      NIGHT,
    );
    const centre = { x: this.across(0), y: this.down(0) };
    this.numbers = new Numbers(scene.numbers ?? [], this.pitch, this.tile, centre);
  }

  indexes(): void {
    const { rows, outlined } = this.scene;
    const size = Math.min(26, Math.round(this.pitch / 2));
    for (const x of range(this.width)) {
      const isLit = outlined.some((cell) => cell.x === x);
      drawIndex(this.sheet, x, this.across(x), TOP / 2 + 2, size, isLit);
    }
    for (const y of range(rows.length)) {
      const isLit = outlined.some((cell) => cell.y === y);
      drawIndex(this.sheet, y, LEFT / 2 + 1, this.down(y), size, isLit);
    }
  }

  gaps(): void {
    const { sheet, tile } = this;
    const taken = new Map(this.scene.taken.map((cell) => [cell.y * this.width + cell.x, cell]));
    this.eachCell((y, x, letter) => {
      if (letter !== EMPTY) return;
      const [across, down, cell] = [this.across(x), this.down(y), taken.get(y * this.width + x)];
      if (!cell) return sheet.stamp(disc(even(tile / 6)), across, down, SOCKET);
      const { colour } = TEAMS[cell.side];
      const [ground, glow, size] =
        cell.isFresh || this.scene.isOver ? [0.26, 1, 0.56] : [0.15, 0.52, 0.4];
      drawSocket(sheet, across, down, tile, mix(NIGHT, colour, ground));
      sheet.stamp(star(cell.side, even(tile * size)), across, down, mix(NIGHT, colour, glow));
    });
  }

  /** Equal neighbours are joined, so that runs stand out. */
  links(): void {
    const { sheet, pitch, tile } = this;
    const { rows } = this.scene;
    const [length, breadth] = [pitch - tile + 2, even(tile * 0.36)];
    this.eachCell((y, x, letter) => {
      if (letter === EMPTY) return;
      const colour = shadeOf(this.colourOf(letter));
      if (rows[y]?.[x + 1] === letter)
        sheet.stamp(box(length, breadth, 0), this.across(x + 0.5), this.down(y), colour);
      if (rows[y + 1]?.[x] === letter)
        sheet.stamp(box(breadth, length, 0), this.across(x), this.down(y + 0.5), colour);
    });
  }

  tiles(): void {
    const { sheet, tile } = this;
    this.eachCell((y, x, letter) => {
      if (letter === EMPTY) return;
      const colour = this.colourOf(letter);
      const middle = drawTile(sheet, this.across(x), this.down(y), tile, colour);
      const room = this.numbers.roomFor(y, x);
      sheet.stamp(
        glyph(letter, room?.size ?? Math.round(tile * 0.6)),
        this.across(x) + (room?.x ?? 0),
        room?.y ? this.down(y) + room.y : middle,
        inkOn(colour),
      );
    });
  }

  marks(): void {
    const { sheet, pitch } = this;
    const { outlined, lastRound = [], taken, swap } = this.scene;
    for (const cells of lastRound) {
      const owner = taken.find(({ y, x }) => y === cells[0]?.y && x === cells[0].x);
      // White is kept for what can be picked.
      if (owner) this.outline(cells, mix(TEAMS[owner.side].colour, WHITE, 0.25));
    }
    this.outline(outlined, WHITE);
    if (!swap) return;
    const [r1, r2] = swap;
    const arrows = swapArrows(Math.abs(r1 - r2) * pitch);
    sheet.stamp(arrows, sheet.width - RIGHT + 13, this.down((r1 + r2) / 2), WHITE);
  }

  private outline(cells: readonly Cell[], colour: Colour): void {
    const { sheet, pitch, tile } = this;
    const thickness = Math.max(3, (pitch - tile) / 2);
    for (const [from, to] of stretchesOf(cells)) {
      const lengthOf = (axis: keyof Cell): number => (to[axis] - from[axis] + 1) * pitch;
      sheet.stamp(
        rim(lengthOf('x'), lengthOf('y'), cornerOf(tile) + thickness, thickness),
        this.across((from.x + to.x) / 2),
        this.down((from.y + to.y) / 2),
        colour,
      );
    }
  }

  private eachCell(visit: (y: number, x: number, letter: string) => void): void {
    for (const [y, row] of this.scene.rows.entries())
      for (let x = 0; x < row.length; x++) visit(y, x, row.charAt(x));
  }

  private colourOf(letter: string): Colour {
    return LETTER_COLOURS[this.scene.letters.indexOf(letter)] ?? WHITE;
  }

  private across(x: number): number {
    return LEFT + (x + 0.5) * this.pitch;
  }

  private down(y: number): number {
    return TOP + (y + 0.5) * this.pitch;
  }
}

export function drawBoard(scene: Scene): Uint8Array {
  const drawing = new Drawing(scene);
  drawing.indexes();
  drawing.gaps();
  drawing.links();
  drawing.tiles();
  drawing.marks();
  drawing.numbers.drawOn(drawing.sheet);
  return drawing.sheet.toPng();
}
