import { type Cell, range } from '../../../games/grid.js';
import { EMPTY } from '../../../games/stars/rules/board.js';
import {
  afterMoves,
  type Pick,
  type StarsMove,
  type StarsState,
} from '../../../games/stars/rules/game.js';
import { scorePick } from '../../../games/stars/rules/picks.js';
import type { Scene, Side } from '../../protocol.js';

/** A scene whose rows keep who they are through swaps, so that they can slide. */
export interface Layout extends Scene {
  readonly rowIds: readonly number[];
}

export function sideOf({ team }: StarsState): Side {
  return team === 'sith' ? 0 : 1;
}

export function cellsOf(state: StarsState, pick: Pick): Cell[] {
  const { y, x, dir } = pick;
  return range(scorePick(state, pick)?.stars ?? 0).map((step) =>
    dir === 'v' ? { y: y + step, x } : { y, x: x + step },
  );
}

/** Where these moves lead, with the stars that they took. Those of the last two rounds are fresh. */
export function played(
  start: StarsState,
  moves: readonly StarsMove[],
): { state: StarsState; layout: Layout } {
  const inOrder = range(start.board.height);
  let [state, rowIds] = [start, inOrder];
  let taken: { rowId: number; x: number; side: Side; round: number }[] = [];
  for (const move of moves) {
    const before = state;
    state = afterMoves(before, [move]);
    if (state.leg !== before.leg) [rowIds, taken] = [inOrder, []];
    else if ('swap' in move)
      rowIds = rowIds
        .with(move.swap[0], rowIds[move.swap[1]]!)
        .with(move.swap[1], rowIds[move.swap[0]]!);
    else
      for (const { y, x } of cellsOf(before, move))
        taken.push({ rowId: rowIds[y]!, x, side: sideOf(before), round: before.round });
  }
  const layout = {
    rows: state.board.rows,
    rowIds,
    letters: [...new Set(start.setup.rows.join('').replaceAll(EMPTY, ''))].toSorted(),
    taken: taken.map(({ rowId, x, side, round }) => ({
      y: rowIds.indexOf(rowId),
      x,
      side,
      isFresh: state.over || round >= state.round - 1,
    })),
    outlined: [],
  };
  return { state, layout };
}
