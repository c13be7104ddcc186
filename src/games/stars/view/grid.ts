import type * as draw from './draw.js';
import { type Grid, pictureOf, type Style } from '../../../chat/message.js';
import { replay, stateOf } from '../../../tables/state.js';
import { jobsOf } from '../../../tasks/workers.js';
import { lines, say, separated } from '../../../text/words.js';
import { type Cell, range } from '../../grid.js';
import type { Play } from '../engine/problem.js';
import { EMPTY } from '../rules/board.js';
import { afterMoves, type Pick, type StarsState, type Swap } from '../rules/game.js';
import { scorePick } from '../rules/picks.js';
import type { NumberedPick } from '../rules/ranking.js';
import type { StarsTable } from '../table.js';
import { pickValue } from './control-ids.js';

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

function afterSwap({ taken, outlined, lastRound }: Marks, swap: Swap['swap']): Marks {
  return {
    taken: swapped(taken, swap),
    outlined: swapped(outlined, swap),
    lastRound: lastRound?.map((cells) => swapped(cells, swap)),
    swap,
  };
}

/** What this leg's moves have left on the board, with the last pick outlined, or else all of one `round`. Marks travel with their rows. */
function marksOf(table: StarsTable, round?: number): Marks {
  const { steps, state } = replay(table);
  const lastPick = steps.findLast(({ entry }) => !('swap' in entry));
  let marks: Marks = { taken: [], outlined: [] };
  for (const { side, entry, before } of steps) {
    if (before.leg !== state.leg) continue;
    const isFresh = before.round >= (round ?? lastPick?.before.round ?? 0);
    if ('swap' in entry) {
      if (entry.swap[0] !== entry.swap[1]) marks = afterSwap(marks, entry.swap);
      continue;
    }
    const cells = cellsOf(before, entry).filter(({ y, x }) => before.board.contains(y, x));
    const gone = cells.filter(({ y, x }) => before.board.letterAt(y, x));
    marks = {
      taken: [...marks.taken, ...gone.map(({ y, x }) => ({ y, x, side, isFresh }))],
      outlined: round === undefined ? cells : [],
      lastRound: before.round === round ? [...(marks.lastRound ?? []), gone] : marks.lastRound,
      swap: isFresh ? marks.swap : undefined,
    };
  }
  return { ...marks, isOver: state.over };
}

/** With all that the other side took in its last round outlined, or at the end, the last round. */
function marksInPlay(table: StarsTable): Marks {
  const { round, over } = stateOf(table);
  return marksOf(table, over ? round : round - 1);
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
  const scene = { rows, letters, ...marks() };
  const numbers = scene.numbers?.map((pick) => {
    const listed = `${pick.number}: ${pickValue(pick)}`;
    return pick.ends ? say('stars.picture.ends', { pick: listed }) : listed;
  });
  const altText = lines(
    say('stars.picture.alt', { rows: rows.join('/') }),
    numbers && say('stars.picture.numbers', { picks: separated(numbers, '; ') }),
  );
  const picture = pictureOf(DRAW_BOARD, scene, altText);
  return { kind: 'grid', rows, picture };
}

/** The board as it stands. */
export function gridOf(table: StarsTable, style: Style): Grid {
  return gridWith(table, stateOf(table).board.rows, style, () => marksOf(table));
}

/** The board for whoever is to move, with numbers on these picks, and as any swap would leave it. */
export function gridWithNumbers(
  table: StarsTable,
  picks: readonly NumberedPick[],
  swap?: Swap,
): Grid {
  const [{ board }, marks] = [afterMoves(stateOf(table), swap ? [swap] : []), marksInPlay(table)];
  return gridWith(table, board.rows, 'picture', () => ({
    ...(swap ? afterSwap(marks, swap.swap) : marks),
    numbers: picks.length > 0 ? picks : undefined,
  }));
}

/** The board with one row outlined, if one has been chosen. */
export function gridWithRow(table: StarsTable, y: number | undefined): Grid {
  const { board } = stateOf(table);
  return gridWith(table, board.rows, 'picture', () => ({
    taken: faded(marksOf(table)),
    outlined: y !== undefined && board.hasRow(y) ? range(board.width).map((x) => ({ y, x })) : [],
  }));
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
export function gridOfPlay(table: StarsTable, play: Play, style: Style = 'picture'): Grid {
  const swap = play.swap ?? undefined;
  const state = afterMoves(stateOf(table), swap ? [{ swap }] : []);
  const taken = faded(marksOf(table));
  return gridWith(table, state.board.rows, style, () => ({
    taken: swap ? swapped(taken, swap) : taken,
    outlined: cellsOf(state, play),
    swap,
  }));
}
