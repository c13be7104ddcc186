import { replay, resultOf } from '../../../tables/state.js';
import { rulesOf } from '../rules/modes.js';
import type { StarsTable } from '../table.js';
import type { ReviewedTurn } from './record.js';

/** Smaller losses teach nothing: a whole star, or a tenth of the chance to win. */
const WORTH_SHOWING = { stars: 1, chance: 0.1 };

export function isInChances({ setup }: StarsTable): boolean {
  return rulesOf(setup).isSuddenDeath;
}

export function wasPlayedBy(table: StarsTable, turn: ReviewedTurn, userId: string): boolean {
  return replay(table).steps[turn.move]?.entry.by === userId;
}

/** The loser's last pick from a position that was proven won. */
export function losingPick(
  table: StarsTable,
  turns: readonly ReviewedTurn[],
): ReviewedTurn | undefined {
  const winner = resultOf(table);
  if (!isInChances(table) || typeof winner !== 'number') return undefined;
  return turns.findLast(({ side, exact, loss }) => side !== winner && exact && loss === 1);
}

/** The turns to learn from: the asker's own first, and within each group in the order of play. */
export function lessonsFor(
  userId: string,
  table: StarsTable,
  turns: readonly ReviewedTurn[],
  count: number,
): ReviewedTurn[] {
  const decisive = losingPick(table, turns);
  const isOthers = (turn: ReviewedTurn): number => Number(!wasPlayedBy(table, turn, userId));
  const costly = turns
    .filter(
      (turn) =>
        turn !== decisive && turn.loss >= WORTH_SHOWING[isInChances(table) ? 'chance' : 'stars'],
    )
    .toSorted((a, b) => isOthers(a) - isOthers(b) || b.loss - a.loss);
  return [...(decisive ? [decisive] : []), ...costly]
    .slice(0, count)
    .toSorted((a, b) => isOthers(a) - isOthers(b) || a.move - b.move);
}
