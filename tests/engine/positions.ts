import fc from 'fast-check';
import { range } from '../../src/games/grid.js';
import {
  afterMoves,
  maySwap,
  newStarsState,
  playMove,
  type StarsState,
} from '../../src/games/stars/rules/game.js';
import type { Mode } from '../../src/games/stars/rules/modes.js';
import { scoringPicks } from '../../src/games/stars/rules/picks.js';
import { anyMove, anySetup } from '../support/arbitraries.js';

/** Every turn that takes a star, by the rules themselves. */
export function turnsOf(game: StarsState) {
  const rows = range(maySwap(game) ? game.board.height : 0);
  const swaps = rows.flatMap((r2) => range(r2).map((r1) => afterMoves(game, [{ swap: [r1, r2] }])));
  return [game, ...swaps].flatMap((start) => scoringPicks(start).map((pick) => ({ start, pick })));
}

/** Positions in mid-round too, some after a swap. */
export function anyPosition(rows, modes: Mode[] = ['classic', 'fair']) {
  return fc
    .tuple(anySetup(rows), fc.constantFrom(...modes), fc.array(anyMove, { maxLength: 4 }))
    .map(([setup, mode, tries]) =>
      tries.reduce<StarsState>(
        (game, move) => {
          const next = playMove(game, move);
          return next.ok && !next.value.over ? next.value : game;
        },
        newStarsState({ ...setup, mode }),
      ),
    )
    .filter((game) => !game.over);
}
