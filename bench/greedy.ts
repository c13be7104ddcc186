import { range } from '../src/games/grid.js';
import { chooseFrom, type Random } from '../src/games/random.js';
import { unwrap } from '../src/games/result.js';
import { maySwap, playMove, type StarsGame, type StarsMove } from '../src/games/stars/game.js';
import { scoringPicks } from '../src/games/stars/picks.js';

/** A picker's whole turn: a pick, after a swap if there is one. */
export type Strategy = (game: StarsGame) => StarsMove[];

/** Takes the most stars now, trying every swap, and settles ties by chance. */
export function greedy(random: Random): Strategy {
  return (game) => {
    const rows = range(maySwap(game) ? game.board.height : 0);
    const swaps = rows.flatMap((r2) => range(r2).map((r1) => [{ swap: [r1, r2] as const }]));
    const turns = [[], ...swaps].flatMap((swap) =>
      scoringPicks(afterTurn(game, swap)).map((pick) => ({
        moves: [...swap, pick],
        stars: pick.stars,
      })),
    );
    const most = Math.max(...turns.map(({ stars }) => stars));
    return chooseFrom(
      turns.filter(({ stars }) => stars === most),
      random,
    ).moves;
  };
}

export function afterTurn(game: StarsGame, moves: readonly StarsMove[]) {
  return moves.reduce((now, move) => unwrap(playMove(now, move)), game);
}

export function uniformRows(random: Random, letters: string) {
  return range(8).map(() =>
    range(8)
      .map(() => chooseFrom(letters.split(''), random))
      .join(''),
  );
}
