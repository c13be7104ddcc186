import { range } from '../src/games/grid.js';
import { chooseFrom, type Random } from '../src/games/random.js';
import {
  afterMoves,
  currentPicker,
  maySwap,
  type StarsState,
  type StarsMove,
} from '../src/games/stars/rules/game.js';

/** A picker's whole turn: a pick, after a swap if there is one. */
export type Strategy = (game: StarsState) => StarsMove[];

/** Takes the most stars now, trying every swap, and settles ties by chance. */
export function greedy(random: Random): Strategy {
  return (game) => {
    const rows = range(maySwap(game) ? game.board.height : 0);
    const swaps = rows.flatMap((r2) => range(r2).map((r1) => [{ swap: [r1, r2] as const }]));
    const { directions, maxStars } = currentPicker(game);
    let [most, best] = [1, [] as StarsMove[][]];
    for (const swap of [[], ...swaps]) {
      const { board } = afterMoves(game, swap);
      for (let y = 0; y < board.height; y++) {
        for (let x = 0; x < board.width; x++) {
          for (const dir of directions) {
            const stars = board.runLength(y, x, maxStars, dir === 'v');
            if (stars > most) [most, best] = [stars, []];
            if (stars === most) best.push([...swap, { y, x, dir }]);
          }
        }
      }
    }
    return chooseFrom(best, random);
  };
}

export function uniformRows(random: Random, letters: string) {
  return range(8).map(() =>
    range(8)
      .map(() => chooseFrom(letters.split(''), random))
      .join(''),
  );
}
