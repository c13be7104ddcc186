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
 * The turns to learn from: proven turning points, and then the others in the order of play. One
 * turning point and the steepest fall are chosen first, then what is proven, then the asker's own.
 */
export function lessonsFor(
  userId: string,
  table: StarsTable,
  turns: readonly ReviewedTurn[],
  count: number,
): ReviewedTurn[] {
  const decisive = losingPick(table, turns);
  const weightOf = (turn: ReviewedTurn): number =>
    Number(turn === decisive) + Number(isTurningPoint(table, turn));
  const isOwn = (turn: ReviewedTurn): number => Number(wasPlayedBy(table, turn, userId));
  const costly = turns
    .filter(({ loss }) => loss > 0)
    .toSorted(
      (a, b) =>
        weightOf(b) - weightOf(a) ||
        Number(b.exact) - Number(a.exact) ||
        isOwn(b) - isOwn(a) ||
        b.loss - a.loss,
    );
  const [steepest] = costly.toSorted((a, b) => b.loss - a.loss);
  return [...new Set(compact([costly.find(weightOf), steepest, ...costly]))]
    .slice(0, count)
    .toSorted((a, b) => weightOf(b) - weightOf(a) || a.move - b.move);
}
