import type { Message } from '../../chat/message.js';
import { rulesOf } from '../../games/stars/modes.js';
import { engineJob } from '../../play/stars/game.js';
import type { StarsTable } from '../../play/stars/table.js';
import { SECOND } from '../../ports/clock.js';
import type { Services } from '../../runtime/services.js';
import { replay } from '../../tables/replay.js';
import type { ReviewedTurn } from './record.js';
import { reviewProgress } from './view.js';

const THINKING = 6 * SECOND;
const LONGEST_JOB = 300;
const PROGRESS_EVERY = 1.5 * SECOND;

/** One small job a turn, so that the computer's moves in other games get in between. */
export async function* judgeTurns(
  table: StarsTable,
  { workers }: Services,
): AsyncGenerator<Message, ReviewedTurn[]> {
  const { setup, log } = table;
  const { steps } = replay(table);
  const picks = log.flatMap((move, index) => ('swap' in move ? [] : [index]));
  const dueAt = Date.now() + THINKING;
  let reportedAt = Date.now();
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
    turns.push({ ...verdict, move, side: step.side, outlook: thisLeg });
    if (Date.now() - reportedAt > PROGRESS_EVERY) {
      yield reviewProgress((done + 1) / picks.length);
      reportedAt = Date.now();
    }
  }
  // A match's second leg will hand the first leg's opening edge to the other team.
  const edge = turns[0]?.outlook ?? 0;
  const awaitsSecondLeg = ({ move }: ReviewedTurn): boolean =>
    (steps[move]?.before.leg ?? 1) < rulesOf(setup).legs;
  return turns.map((turn) =>
    awaitsSecondLeg(turn) ? { ...turn, outlook: turn.outlook - edge } : turn,
  );
}
