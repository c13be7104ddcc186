import { resultOf, stateOf } from '../../../tables/state.js';
import { rulesOf } from '../rules/modes.js';
import type { StarsTable } from '../table.js';
import type { ReviewedTurn } from './record.js';

const SCALES = {
  // An estimated loss below `noise` is none, as docs/performance.md measures. `drift` is less than any lesson's loss.
  stars: { noise: 1.5, drift: 0.5, most: Infinity },
  chance: { noise: 0.15, drift: 0.05, most: 0.99 },
};

export function isInChances({ setup }: StarsTable): boolean {
  return rulesOf(setup).isSuddenDeath;
}

/** The one set of figures that a review's words and its chart both give. */
export interface Course {
  /** With only the losses that stand out from noise. Each is the step from its outlook to the next. */
  readonly turns: readonly ReviewedTurn[];
  /** The outlook after the last turn. */
  readonly end: number;
}

function endOf(table: StarsTable, last: ReviewedTurn | undefined): number {
  const { over, scores } = stateOf(table);
  if (!over && last) return last.outlook + (last.side === 0 ? -last.loss : last.loss);
  return isInChances(table) ? Number(resultOf(table) === 0) : scores.sith - scores.jedi;
}

/**
 * Works back from the end, where most is known. Two searches of one game can disagree with no mistake
 * between them, so there the outlook only drifts towards the earlier estimate.
 */
export function courseOf(table: StarsTable, judged: readonly ReviewedTurn[]): Course {
  const isChance = isInChances(table);
  const { noise, drift, most } = SCALES[isChance ? 'chance' : 'stars'];
  const end = endOf(table, judged.at(-1));
  const turns: ReviewedTurn[] = [];
  for (const turn of judged.toReversed()) {
    const [after, sign] = [turns[0]?.outlook ?? end, turn.side === 0 ? 1 : -1];
    const own = isChance && turn.side === 1 ? 1 - after : sign * after;
    const loss =
      turn.exact && !isChance ? turn.loss : Math.min(turn.loss, (turn.exact ? 1 : most) - own);
    const isReal = turn.exact ? loss > 0 : loss >= noise;
    const drifted = Math.min(after + drift, Math.max(after - drift, turn.outlook));
    turns.unshift({
      ...turn,
      loss: isReal ? loss : 0,
      outlook: isReal ? after + sign * loss : drifted,
    });
  }
  return { turns, end };
}

/** What a turn is called in the words, on the buttons and on the chart's axis. */
export function pickNumber(turns: readonly ReviewedTurn[], turn: ReviewedTurn): number {
  return turns.indexOf(turn) + 1;
}

/** The mover's chance before a turn of a duel and after it, or else the stars that the turn lost. */
export function figuresOf({ side, outlook, loss }: ReviewedTurn): {
  before: number;
  after: number;
  stars: number;
} {
  const before = side === 0 ? outlook : 1 - outlook;
  const whole = (chance: number): number => Math.round(100 * Math.max(0, chance)) / 100;
  return { before: whole(before), after: whole(before - loss), stars: Math.round(loss) };
}
