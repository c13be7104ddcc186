import { replay, resultOf } from '../../../tables/state.js';
import { compact } from '../../../text/words.js';
import type { StarsTable } from '../table.js';
import { isInChances } from './course.js';
import type { ReviewedTurn } from './record.js';

export function wasPlayedBy(table: StarsTable, turn: ReviewedTurn, userId: string): boolean {
  return replay(table).steps[turn.move]?.entry.by === userId;
}

/** Whether a turn is proven to have lost a won duel. */
export function isLostWin(table: StarsTable, { exact, loss }: ReviewedTurn): boolean {
  return isInChances(table) && exact && loss > 0;
}

/** Whether a turn is proven to have lost a won game. */
function isTurningPoint(table: StarsTable, turn: ReviewedTurn): boolean {
  const lead = turn.side === 0 ? turn.outlook : -turn.outlook;
  return isInChances(table) ? isLostWin(table, turn) : turn.exact && lead > 0 && turn.loss > lead;
}

/** The loser's last pick from a position that was proven won. */
export function losingPick(
  table: StarsTable,
  turns: readonly ReviewedTurn[],
): ReviewedTurn | undefined {
  const winner = resultOf(table);
  if (typeof winner !== 'number') return undefined;
  return turns.findLast((turn) => turn.side !== winner && isTurningPoint(table, turn));
}

/**
 * The turns to learn from, in the order of play. The pick that lost the game and the steepest fall are chosen first, then
 * what is proven, then the asker's own. No other estimate is put ahead of a proven turning point.
 */
export function lessonsFor(
  userId: string,
  table: StarsTable,
  turns: readonly ReviewedTurn[],
  count: number,
): ReviewedTurn[] {
  const isOwn = (turn: ReviewedTurn): number => Number(wasPlayedBy(table, turn, userId));
  const costly = turns
    .filter(({ loss }) => loss > 0)
    .toSorted(
      (a, b) => Number(b.exact) - Number(a.exact) || isOwn(b) - isOwn(a) || b.loss - a.loss,
    );
  const decisive = losingPick(table, turns);
  const [steepest] = compact([decisive, ...costly]).toSorted((a, b) => b.loss - a.loss);
  const turned = turns.findLast((turn) => isTurningPoint(table, turn))?.move ?? 0;
  const rest = costly.filter(({ exact, move }) => exact || move >= turned);
  return [...new Set(compact([decisive, steepest, ...rest]))]
    .slice(0, count)
    .toSorted((a, b) => a.move - b.move);
}
