import { refusal } from '../../chat/refusal.js';
import { replacing, type Reply } from '../../chat/reply.js';
import type { ControlRequest } from '../../chat/request.js';
import { type Control, defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { styleOf } from '../../handlers/tables/show.js';
import type { Stamp } from '../../tables/guards.js';
import { stateOf } from '../../tables/state.js';
import type { Words } from '../../text/words.js';
import { afterMove } from './moves.js';
import type { Pick, StarsMove, Swap } from './rules/game.js';
import type { StarsTable } from './table.js';
import { parsePickValue, parsePlayValue } from './view/control-ids.js';
import { picksInRow } from './view/menus.js';
import { type Keypad, numberedPreview, otherPicks, rowsToSwap } from './view/numbers.js';
import { swapAndPickPreview } from './view/pick-menus.js';

// The controls that make a move, for a table or for a private position.

/** Where a picture board's controls, and the menus behind them, find their position and play their moves. */
export interface PlayTarget extends Keypad {
  seatName(table: StarsTable): Words;
  /** Refuses someone whose move it is not. */
  load(request: ControlRequest, services: Services, stamp: Stamp): Promise<StarsTable>;
  /** A pick, a swap, or a swap and its pick. They may be stale or illegal, and are made together or not at all. */
  play(
    request: ControlRequest,
    services: Services,
    moves: readonly StarsMove[],
    stamp: Stamp,
  ): Promise<Reply>;
}

function chosen({ values }: ControlRequest, index: number): number {
  const value = Number(values[index]);
  if (!Number.isInteger(value)) throw refusal('refusal.unknownControl');
  return value;
}

function chosenPick({ values: [value = ''] }: ControlRequest): Pick {
  const pick = parsePickValue(value);
  if (!pick) throw refusal('refusal.unknownControl');
  return pick;
}

function menuControls(target: PlayTarget): Control[] {
  const { ids } = target;
  return [
    defineControl(ids.row, async (request, services, [id]) => {
      const table = await target.load(request, services, { id });
      const row = chosen(request, 0);
      const stars = stateOf(table).board.stars();
      if (!stars.some(({ y }) => y === row)) throw refusal('stars.emptyRow');
      const style = await styleOf(table, services);
      return replacing(picksInRow(table, row, target.seatName(table), style, ids));
    }),

    defineControl(ids.pick, (request, services, [id, position, y, dir]) =>
      target.play(request, services, [{ y, x: chosen(request, 0), dir }], { id, position }),
    ),

    defineControl(ids.preview, async (request, services, [id]) => {
      const table = await target.load(request, services, { id });
      const rows = [chosen(request, 0), chosen(request, 1)];
      const swap = { swap: [Math.min(...rows), Math.max(...rows)] } as const;
      const swapped = afterMove(table, swap);
      const style = await styleOf(table, services);
      return replacing(swapAndPickPreview(table, swap, swapped, style, ids));
    }),

    defineControl(ids.swap, (request, services, [id, position, r1, r2]) =>
      target.play(request, services, [{ swap: [r1, r2] }], { id, position }),
    ),
  ];
}

export function movesIn(play: string): StarsMove[] {
  const moves = parsePlayValue(play);
  if (!moves) throw refusal('refusal.unknownControl');
  return moves;
}

/** The rows that a button's id names, and once there are two, their swap. Refuses one that the rules forbid. */
function rowsChosen(table: StarsTable, rows: string): { first?: number; swap?: Swap } {
  const [first, second] = rows.split(',').filter(Boolean).map(Number);
  if (first === undefined || second === undefined) return { first };
  const swap = { swap: [Math.min(first, second), Math.max(first, second)] } as const;
  afterMove(table, swap);
  return { swap };
}

export function playControls(target: PlayTarget): Control[] {
  const { ids } = target;
  return [
    ...menuControls(target),
    defineControl(ids.number, (request, services, [id, position, play]) =>
      target.play(request, services, movesIn(play), { id, position }),
    ),
    defineControl(ids.rows, async (request, services, [id, position, rows]) => {
      const table = await target.load(request, services, { id, position });
      const { first, swap } = rowsChosen(table, rows);
      return replacing(
        swap ? numberedPreview(table, target, swap) : rowsToSwap(table, target, first),
      );
    }),
    defineControl(ids.others, async (request, services, [id, position, rows]) => {
      const table = await target.load(request, services, { id, position });
      const style = await styleOf(table, services);
      return replacing(otherPicks(table, target, style, rowsChosen(table, rows).swap));
    }),
    defineControl(ids.take, (request, services, [id, position]) =>
      target.play(request, services, [chosenPick(request)], { id, position }),
    ),
    defineControl(ids.swapAndTake, (request, services, [id, position, r1, r2]) =>
      target.play(request, services, [{ swap: [r1, r2] }, chosenPick(request)], { id, position }),
    ),
    defineControl(ids.swappedRow, async (request, services, [id, position, r1, r2]) => {
      const table = await target.load(request, services, { id, position });
      const [swap, row] = [{ swap: [r1, r2] } as const, chosen(request, 0)];
      const swapped = afterMove(table, swap);
      if (!swapped.board.stars().some(({ y }) => y === row)) throw refusal('stars.emptyRow');
      const style = await styleOf(table, services);
      return replacing(swapAndPickPreview(table, swap, swapped, style, ids, row));
    }),
  ];
}
