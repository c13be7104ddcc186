import { MINUTE, SECOND } from '../tasks/clock.js';
import { hasClock, turnOf } from './clock.js';
import type { Seen } from './news.js';
import { needsPosts } from './seats/automatic.js';
import { isLive } from './state.js';
import type { Table } from './table.js';

// What is kept with a table's newest board, and the turn's time as that board gave it.

/** An outage leaves a turn at least this, or its whole clock if that is shorter. */
const LEAST_LEFT = MINUTE;

export interface BoardMemo extends Seen {
  /** The turn that `left` is for. */
  readonly turn?: string;
  /** Its time, in milliseconds. */
  readonly left?: number;
  readonly isRunning?: boolean;
  /** When that time began to run, if not when this board arrived. */
  readonly from?: number;
  /** Whoever is up got no ping, since they had the board open in a browser. */
  readonly isUnpinged?: boolean;
}

type ShownBoard = { readonly at: number; readonly memo?: Partial<BoardMemo> } | undefined;

/** A board differs where nothing can happen by itself, since it has to say so. */
export function boardVersion(table: Table, canPost: boolean): string {
  if (!isLive(table)) return `${table.revision}${table.settlement?.isPaid ? '' : ' unpaid'}`;
  return `${table.revision}${!canPost && needsPosts(table) ? ' waiting' : ''}`;
}

/** When the turn's clock started and when it runs out, if a board has set it going. */
export function runOf(
  table: Table,
  board: ShownBoard,
): { from: number; until: number } | undefined {
  const { turn, left = 0, isRunning, from = board?.at ?? 0 } = board?.memo ?? {};
  return isRunning && hasClock(table) && turn === turnOf(table)
    ? { from, until: from + left }
    : undefined;
}

/** The board that the clock goes by: the channel's, or a browser's if that showed the turn first. */
export function firstToShow(
  table: Table,
  board: ShownBoard,
  pageAt: number | undefined,
): ShownBoard {
  if (pageAt === undefined || board?.memo?.turn === turnOf(table)) return board;
  return { at: pageAt, memo: { turn: turnOf(table), left: table.clock * SECOND, isRunning: true } };
}

/** The memo of the next board. The clock runs on unless it has been unable to since `lostSince`. */
export function nextMemo(
  table: Table,
  board: ShownBoard,
  { now, canPost, lostSince }: { now: number; canPost: boolean; lostSince: number | undefined },
): BoardMemo {
  const { revision, position } = table;
  if (!hasClock(table)) return { revision, position };
  const [turn, whole, run] = [turnOf(table), table.clock * SECOND, runOf(table, board)];
  if (run && canPost && lostSince === undefined)
    return {
      revision,
      position,
      turn,
      left: run.until - run.from,
      isRunning: true,
      from: run.from,
    };
  const stoppedAt = Math.max(lostSince ?? now, run?.from ?? 0);
  const kept = run ? run.until - stoppedAt : board?.memo?.turn === turn ? board.memo.left : whole;
  const left = Math.min(whole, Math.max(kept ?? whole, LEAST_LEFT));
  return { revision, position, turn, left, isRunning: canPost };
}
