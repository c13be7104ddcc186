import { type Cell, range } from '../../grid.js';
import { chooseFrom, type Random } from '../../random.js';

const LETTERS = ['A', 'B', 'C', 'D', 'E'];
const RUN_LENGTHS = [2, 3, 3, 4, 4];

/** Tiles a board with short runs, because on a board of random letters half of all picks take one star. */
export function randomRows(random: Random, height: number = 8, width: number = 8): string[] {
  const grid = range(height).map(() => range(width).map(() => ''));
  const freeRun = (y: number, x: number, length: number, vertical: boolean): Cell[] => {
    const cells = range(length).map((step) => (vertical ? { y: y + step, x } : { y, x: x + step }));
    const blocked = cells.findIndex((cell) => grid[cell.y]?.[cell.x] !== '');
    return blocked === -1 ? cells : cells.slice(0, blocked);
  };

  for (const y of range(height)) {
    for (const x of range(width)) {
      const length = chooseFrom(RUN_LENGTHS, random);
      const ways = [freeRun(y, x, length, false), freeRun(y, x, length, true)];
      const roomy = ways.filter((cells) => cells.length > 1);
      const letter = chooseFrom(LETTERS, random);
      for (const cell of chooseFrom(roomy.length > 0 ? roomy : ways, random)) {
        grid[cell.y]?.splice(cell.x, 1, letter);
      }
    }
  }
  return grid.map((row) => row.join(''));
}
