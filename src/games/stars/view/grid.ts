import type * as draw from './draw.js';
import { type Grid, pictureOf, type Style } from '../../../chat/message.js';
import { replay, stateOf } from '../../../tables/state.js';
import { jobsOf } from '../../../tasks/workers.js';
import { say } from '../../../text/words.js';
import { type Cell, range } from '../../grid.js';
import type { Play } from '../engine/problem.js';
import { EMPTY } from '../rules/board.js';
import { afterMoves, type Pick, type StarsState, type Swap } from '../rules/game.js';
import { scorePick } from '../rules/picks.js';
import type { StarsTable } from '../table.js';

const DRAW_BOARD = jobsOf<typeof draw>('games/stars/view/draw')('drawBoard');

type Marks = Omit<draw.Scene, 'rows' | 'letters'>;

/** A miss has the one cell that was chosen. */
function cellsOf(state: StarsState, pick: Pick): Cell[] {
  const { y, x, dir } = pick;
  return range(scorePick(state, pick)?.stars ?? 1).map((step) =>
    dir === 'v' ? { y: y + step, x } : { y, x: x + step },
  );
}

function swapped<Item extends Cell>(cells: readonly Item[], [r1, r2]: Swap['swap']): Item[] {
  return cells
    .map((cell) => (cell.y === r1 ? { ...cell, y: r2 } : cell.y === r2 ? { ...cell, y: r1 } : cell))
    .toSorted((a, b) => a.y - b.y);
}

function afterSwap({ taken, outlined }: Marks, swap: Swap['swap']): Marks {
  return { taken: swapped(taken, swap), outlined: swapped(outlined, swap), swap };
}

/** What this leg's moves have left on the board. Marks travel with their rows. */
function marksOf(table: StarsTable): Marks {
  const { steps, state } = replay(table);
  const lastPick = steps.findLast(({ entry }) => !('swap' in entry));
  let marks: Marks = { taken: [], outlined: [] };
  for (const { side, entry, before } of steps) {
    if (before.leg !== state.leg) continue;
    const isFresh = before.round >= (lastPick?.before.round ?? 0);
    if ('swap' in entry) {
      if (entry.swap[0] !== entry.swap[1]) marks = afterSwap(marks, entry.swap);
      continue;
    }
    const outlined = cellsOf(before, entry);
    const gone = outlined.filter(({ y, x }) => before.board.letterAt(y, x));
    const taken = [...marks.taken, ...gone.map(({ y, x }) => ({ y, x, side, isFresh }))];
    marks = { taken, outlined, swap: isFresh ? marks.swap : undefined };
  }
  return { ...marks, isOver: state.over };
}

function gridWith(
  { setup }: StarsTable,
  rows: readonly string[],
  style: Style,
  marks: () => Marks,
): Grid {
  if (style === 'plain') return { kind: 'grid', rows };
  // From the starting board, so that each letter keeps its colour.
  const letters = [...new Set(setup.rows.join('').replaceAll(EMPTY, ''))].toSorted();
  if (style === 'colour') return { kind: 'grid', rows, colours: letters };
  const altText = say('stars.picture.alt', { rows: rows.join('/') });
  const picture = pictureOf(DRAW_BOARD, { rows, letters, ...marks() }, altText);
  return { kind: 'grid', rows, picture };
}

/** The board as it stands. */
export function gridOf(table: StarsTable, style: Style): Grid {
  return gridWith(table, stateOf(table).board.rows, style, () => marksOf(table));
}

/** The board as a swap would leave it. */
export function gridAfterSwap(table: StarsTable, { swap }: Swap, style: Style): Grid {
  const { rows } = stateOf(table).board.swapRows(...swap);
  return gridWith(table, rows, style, () => afterSwap(marksOf(table), swap));
}

function faded({ taken }: Marks): Marks['taken'] {
  return taken.map((cell) => ({ ...cell, isFresh: false }));
}

/** The board as a play's swap would leave it, with its pick outlined. */
export function gridOfPlay(table: StarsTable, play: Play): Grid {
  const swap = play.swap ?? undefined;
  const state = afterMoves(stateOf(table), swap ? [{ swap }] : []);
  const taken = faded(marksOf(table));
  return gridWith(table, state.board.rows, 'picture', () => ({
    taken: swap ? swapped(taken, swap) : taken,
    outlined: cellsOf(state, play),
    swap,
  }));
}

/** The board as it stands. Its picture marks the rows that a play would swap and the stars that it would take. */
export function gridWithAdvice(table: StarsTable, play: Play, style: Style): Grid {
  const [state, swap] = [stateOf(table), play.swap ?? undefined];
  return gridWith(table, state.board.rows, style, () => ({
    taken: faded(marksOf(table)),
    outlined: swap
      ? swapped(cellsOf(afterMoves(state, [{ swap }]), play), swap)
      : cellsOf(state, play),
    swap,
  }));
}
