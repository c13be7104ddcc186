import { listOf, say, type Words } from '../../../text/words.js';
import { afterMoves, type StarsMove, type StarsState, type Swap } from '../rules/game.js';
import { runName } from './words.js';

/** Such as "AA across from (0, 1) and BBB down from (2, 4) after swapping rows 2 and 5". */
export function runsTaken(start: StarsState, moves: readonly StarsMove[]): Words {
  const runs: Words[] = [];
  let [state, swap]: [StarsState, Swap['swap'] | undefined] = [start, undefined];
  for (const move of moves) {
    const run = !('swap' in move) && runName(state, move);
    if (run) runs.push(swap ? say('stars.runAfterSwap', { run, r1: swap[0], r2: swap[1] }) : run);
    [state, swap] = [afterMoves(state, [move]), 'swap' in move ? move.swap : undefined];
  }
  return listOf(runs, 'conjunction');
}
