import type { Services } from '../../../handlers/services.js';
import { replay } from '../../../tables/state.js';
import { engineJob } from '../game.js';
import { rulesOf } from '../rules/modes.js';
import type { StarsTable } from '../table.js';
import { isInChances } from './course.js';
import type { ReviewedTurn } from './record.js';

const WORK = 6000;
const MOST_WORK_A_TURN = 300;
/** Each joins the queue when the last is done, so other games get in between, but only so often. */
const BATCHES = 4;

/** One small job a turn, so that hints and the cheap levels never wait long for a review. */
export async function judgeTurns(
  table: StarsTable,
  { workers }: Services,
  onProgress: (share: number) => void,
): Promise<ReviewedTurn[]> {
  const { setup, log } = table;
  const { steps } = replay(table);
  const picks = log.flatMap((move, index) => ('swap' in move ? [] : [index]));
  const played = picks.flatMap((pick, index) => {
    const move = (picks[index - 1] ?? -1) + 1;
    return steps[move] ? [{ ...steps[move], move, pick }] : [];
  });
  const work = Math.min(MOST_WORK_A_TURN, Math.ceil(WORK / played.length));
  let done = 0;

  const judge = async ({
    move,
    pick,
    side,
    before,
  }: (typeof played)[number]): Promise<ReviewedTurn> => {
    const { value, ...verdict } = await workers.run(
      { ...engineJob('judge'), usualMs: work, isSlow: true },
      { setup, moves: log.slice(0, move), played: log.slice(move, pick + 1), work },
    );
    const thisLeg = before.scores.sith - before.scores.jedi + (side === 0 ? value : -value);
    const chance = side === 0 ? value : 1 - value;
    onProgress(++done / played.length);
    return { ...verdict, move, side, outlook: isInChances(table) ? chance : thisLeg };
  };
  const turns: ReviewedTurn[] = [];
  const batch = Math.ceil(played.length / BATCHES);
  for (let from = 0; from < played.length; from += batch)
    turns.push(...(await Promise.all(played.slice(from, from + batch).map(judge))));

  // A match's second leg will hand the first leg's opening edge to the other team.
  const edge = turns[0]?.outlook ?? 0;
  const awaitsSecondLeg = ({ move }: ReviewedTurn): boolean =>
    (steps[move]?.before.leg ?? 1) < rulesOf(setup).legs;
  return turns.map((turn) =>
    awaitsSecondLeg(turn) ? { ...turn, outlook: turn.outlook - edge } : turn,
  );
}
