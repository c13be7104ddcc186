import { mix, NIGHT, WHITE, type Colour } from '../../../pictures/colours.js';
import { cornerOf, drawIndex, drawSocket, drawTile, SOCKET } from '../../../pictures/pieces.js';
import { Sheet } from '../../../pictures/sheet.js';
import { disc, glyph, rim, stencil, type Stencil } from '../../../pictures/stencils.js';
import { range, type Cell } from '../../grid.js';
import { Board, cellAt, placeOf, RING_SIZE, type PlayerId } from '../rules/board.js';
import type { Heading } from '../rules/player.js';

export interface Pawn {
  readonly id: PlayerId;
  readonly cell: Cell;
  readonly direction: Heading;
}

/** All that a picture of the track shows. */
export interface Scene {
  readonly rows: readonly string[];
  readonly pawns: readonly Pawn[];
  /** The last one, if there has been one. */
  readonly roll?: { readonly by: PlayerId; readonly die: number };
}

const COLOURS: Readonly<Record<PlayerId, Colour>> = { A: 0xe69f00, B: 0x56b4e9 };
const ROAD = mix(NIGHT, 0x8c9bff, 0.2);

const COLUMNS = RING_SIZE / 2;
const [PITCH, TILE, INFIELD, DIE] = [108, 92, 108, 76];
const [LEFT, TOP, MARGIN] = [46, 44, 18];
const [WIDTH, HEIGHT] = [LEFT + COLUMNS * PITCH + MARGIN, TOP + 2 * PITCH + INFIELD + MARGIN];

const across = (x: number): number => LEFT + (x + 0.5) * PITCH;
const down = (y: number): number => TOP + PITCH / 2 + y * (PITCH + INFIELD);
const [MIDDLE_X, MIDDLE_Y] = [across((COLUMNS - 1) / 2), down(0.5)];

/** Each face's pips, on a grid of three by three read in rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const signOf = (direction: Heading): number => (direction === 'clockwise' ? 1 : -1);

/** A disc with a point towards the next cell. */
function pointer(radius: number, angle: number): Stencil {
  return stencil(`pointer ${angle}`, 4 * radius, 4 * radius, (pen) => {
    pen.rotate(angle);
    pen.arc(0, 0, radius, Math.PI / 4, -Math.PI / 4);
    pen.lineTo(radius * Math.SQRT2, 0);
    pen.fill();
  });
}

/** An arrow that goes most of the way round. */
function roundArrow(direction: Heading): Stencil {
  return stencil(`round ${direction}`, 90, 90, (pen) => {
    pen.scale(signOf(direction), 1);
    pen.arc(0, 0, 29, -0.2 * Math.PI, 1.45 * Math.PI);
    pen.lineWidth = 5;
    pen.stroke();
    pen.beginPath();
    pen.moveTo(-6, -39);
    pen.lineTo(11, -29);
    pen.lineTo(-5, -18);
    pen.fill();
  });
}

function drawCells(sheet: Sheet, { rows, pawns }: Scene): void {
  const board = new Board(rows);
  sheet.stamp(
    rim((COLUMNS - 1) * PITCH + 32, PITCH + INFIELD + 32, 32, 32),
    MIDDLE_X,
    MIDDLE_Y,
    ROAD,
  );
  for (const cell of range(RING_SIZE).map(cellAt)) {
    const [x, y, owner] = [across(cell.x), down(cell.y), board.getOwner(cell)];
    if (!owner) {
      drawSocket(sheet, x, y, TILE, ROAD);
      drawSocket(sheet, x, y, TILE - 8, SOCKET);
      continue;
    }
    const middle = drawTile(sheet, x, y, TILE, COLOURS[owner]);
    const ink = mix(COLOURS[owner], NIGHT, 0.75);
    if (pawns.some((pawn) => placeOf(pawn.cell) === placeOf(cell)))
      sheet.stamp(glyph(owner, 20), x + 32, y - 32, ink);
    else sheet.stamp(glyph(owner, 44), x, middle, ink);
  }
}

function drawPawns(sheet: Sheet, { pawns }: Scene): void {
  const isShared = new Set(pawns.map(({ cell }) => placeOf(cell))).size < pawns.length;
  for (const { id, cell, direction } of pawns) {
    const next = cellAt(placeOf(cell) + signOf(direction));
    const angle = Math.atan2(next.y - cell.y, next.x - cell.x);
    // Two on one cell stand corner to corner.
    const [radius, aside] = isShared ? [24, id === 'A' ? -20 : 20] : [31, 0];
    const [x, y] = [across(cell.x) + aside, down(cell.y) + aside];
    sheet.stamp(pointer(radius + 3, angle), x, y, NIGHT);
    sheet.stamp(pointer(radius, angle), x, y, WHITE);
    sheet.stamp(disc(2 * radius - 10), x, y, COLOURS[id]);
    sheet.stamp(glyph(id, radius + 2), x, y, NIGHT);
  }
}

function drawInfield(sheet: Sheet, { pawns, roll }: Scene): void {
  for (const { id, direction } of pawns) {
    const x = MIDDLE_X - signOf(direction) * 1.25 * PITCH;
    const colour = mix(NIGHT, COLOURS[id], 0.8);
    sheet.stamp(roundArrow(direction), x, MIDDLE_Y, colour);
    sheet.stamp(glyph(id, 26), x, MIDDLE_Y, colour);
  }
  // Before the first roll the die lies unlit.
  const middle = drawTile(sheet, MIDDLE_X, MIDDLE_Y, DIE, roll ? WHITE : ROAD);
  for (const pip of PIPS[(roll?.die ?? 5) - 1] ?? []) {
    const [x, y] = [(pip % 3) - 1, Math.floor(pip / 3) - 1];
    sheet.stamp(disc(14), MIDDLE_X + 20 * x, middle + 19 * y, NIGHT);
  }
}

export function drawTrack(scene: Scene): Uint8Array {
  const sheet = new Sheet(WIDTH, HEIGHT, NIGHT);
  const landed = scene.pawns.find(({ id }) => id === scene.roll?.by)?.cell;
  for (const x of range(COLUMNS)) drawIndex(sheet, x, across(x), TOP / 2 + 2, 26, x === landed?.x);
  for (const y of range(2)) drawIndex(sheet, y, LEFT / 2 + 1, down(y), 26, y === landed?.y);
  drawCells(sheet, scene);
  if (landed)
    sheet.stamp(
      rim(TILE + 12, TILE + 12, cornerOf(TILE) + 6, 4),
      across(landed.x),
      down(landed.y),
      WHITE,
    );
  drawPawns(sheet, scene);
  drawInfield(sheet, scene);
  return sheet.toPng();
}
