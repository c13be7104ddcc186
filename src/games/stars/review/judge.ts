import type { Services } from '../../../handlers/services.js';
import { replay } from '../../../tables/state.js';
import { SECOND } from '../../../tasks/clock.js';
import { engineJob } from '../game.js';
import { rulesOf } from '../rules/modes.js';
import type { StarsTable } from '../table.js';
import { isInChances } from './lessons.js';
import type { ReviewedTurn } from './record.js';

const THINKING = 6 * SECOND;
const LONGEST_JOB = 300;

export interface Judgement {
  readonly turns: ReviewedTurn[];
  /** Other work left the estimates less than half of their usual time. A proof needs no more. */
  readonly isHurried: boolean;
}

/** One small job a turn, so that the computer's moves in other games get in between. */
export async function judgeTurns(
  table: StarsTable,
  { workers }: Services,
  onProgress: (share: number) => void,
): Promise<Judgement> {
  const { setup, log } = table;
  const { steps } = replay(table);
  const picks = log.flatMap((move, index) => ('swap' in move ? [] : [index]));
  const dueAt = Date.now() + THINKING;
  const usualMs = Math.min(LONGEST_JOB, THINKING / picks.length);
  let spareMs = 0;
  const turns: ReviewedTurn[] = [];

  for (const [done, pick] of picks.entries()) {
    const move = (picks[done - 1] ?? -1) + 1;
    const step = steps[move];
    if (!step) break;
    const share = (dueAt - Date.now()) / (picks.length - done) / (1 + workers.waiting);
    const ms = Math.min(LONGEST_JOB, Math.max(0, share));
    const { value, ...verdict } = await workers.run(engineJob('judge'), {
      setup,
      moves: log.slice(0, move),
      played: log.slice(move, pick + 1),
      ms,
    });
    const { scores } = step.before;
    const thisLeg = scores.sith - scores.jedi + (step.side === 0 ? value : -value);
    const chance = step.side === 0 ? value : 1 - value;
    turns.push({
      ...verdict,
      move,
      side: step.side,
      outlook: isInChances(table) ? chance : thisLeg,
    });
    if (!verdict.exact) spareMs += ms - usualMs / 2;
    onProgress((done + 1) / picks.length);
  }
  // A match's second leg will hand the first leg's opening edge to the other team.
  const edge = turns[0]?.outlook ?? 0;
  const awaitsSecondLeg = ({ move }: ReviewedTurn): boolean =>
    (steps[move]?.before.leg ?? 1) < rulesOf(setup).legs;
  const evened = turns.map((turn) =>
    awaitsSecondLeg(turn) ? { ...turn, outlook: turn.outlook - edge } : turn,
  );
  return { turns: evened, isHurried: spareMs < 0 };
}
