import { afterMoves, currentPicker, type StarsState } from '../rules/game.js';
import type { Play } from './problem.js';
import { afterPlays, Prover } from './prover.js';

// What there is to see in a puzzle. Each idea is something that one turn does.

const WORK_OF_A_FINISH = 12;
/** More than a puzzle has stars. */
const ANY_LEAD = 99;

interface Turn {
  readonly before: StarsState;
  /** Between its swap and its pick. */
  readonly swapped: StarsState;
  readonly after: StarsState;
  readonly play: Play;
  readonly stars: number;
}

function pairsOf({ board }: StarsState): number {
  return board.touchingPairs();
}

function isTail({ swapped: { board }, play: { y, x, dir } }: Turn): boolean {
  const earlier = dir === 'h' ? board.letterAt(y, x - 1) : board.letterAt(y - 1, x);
  return earlier === board.letterAt(y, x);
}

function handsOver({ before, after }: Turn): boolean {
  return !after.over && after.team !== before.team;
}

/** Whether the mover could end the duel within the round, if the score did not matter. */
function mayEnd(state: StarsState): boolean {
  const scores = { ...state.scores, [state.team]: ANY_LEAD };
  return !!new Prover(WORK_OF_A_FINISH).finish({ ...state, scores }, true);
}

const IDEAS = {
  /** Take a star that touches no other, and keep the runs for later. */
  wait: ({ swapped, after }) => pairsOf(after) === pairsOf(swapped),
  /** Take only the end of a run. */
  tail: isTail,
  /** Break a run by a pick that goes the other way. */
  cut: (turn) => pairsOf(turn.swapped) - pairsOf(turn.after) >= turn.stars + Number(isTail(turn)),
  /** Leave alone a run that is too long for the first picker. */
  patience: ({ before, after }) =>
    before.slot === 0 &&
    new RegExp(`(\\w)\\1{${currentPicker(before).maxStars}}`).test(after.board.rows.join()),
  /** Swap to make the long run that is then taken. */
  join: ({ play: { swap, y, dir }, stars }) =>
    dir === 'v' && stars > 2 && !!swap?.some((row) => row >= y && row < y + stars),
  /** Swap only to part pairs. */
  part: ({ before, swapped, play }) => play.dir === 'h' && pairsOf(swapped) < pairsOf(before),
  /** Swap to make more pairs, so that the duel goes on. */
  build: (turn) => handsOver(turn) && pairsOf(turn.swapped) > pairsOf(turn.before),
  /** Let the other team end the duel, but with too few stars. */
  starve: (turn) => handsOver(turn) && mayEnd(turn.after),
} satisfies Record<string, (turn: Turn) => boolean>;

export type Idea = keyof typeof IDEAS;

export function shows(idea: Idea, before: StarsState, play: Play): boolean {
  const swapped = afterMoves(before, play.swap ? [{ swap: play.swap }] : []);
  const after = afterPlays(before, [play]);
  const stars = before.board.starCount - after.board.starCount;
  return IDEAS[idea]({ before, swapped, after, play, stars });
}
