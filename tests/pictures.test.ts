import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { range } from '../src/games/grid.js';
import { seededRandom } from '../src/games/random.js';
import { randomRows } from '../src/games/stars/rules/random-board.js';
import { drawBoard, type Scene } from '../src/games/stars/view/draw.js';
import { gridAfterSwap, gridOf, gridOfPlay } from '../src/games/stars/view/grid.js';
import { numberedBoard, TABLE_KEYPAD } from '../src/games/stars/view/numbers.js';
import { LETTER_COLOURS, NIGHT, WHITE } from '../src/pictures/colours.js';
import { recordMove } from '../src/tables/moves.js';
import { stateOf } from '../src/tables/state.js';
import { decode, greedyDuel } from './support/pictures.js';

const ALPHABET = range(26).map((index) => String.fromCharCode(65 + index));

const sceneOf = (grid) => grid.picture.scene as Scene;
const cellsOf = (cells: Scene['outlined']) => cells.map(({ y, x }) => `${y}${x}`).join(' ');

function after(changes, ...moves) {
  const setup = {
    mode: 'classic',
    rows: ['AAB', 'CCB', 'DDD'],
    lineups: { sith: 'M', jedi: 'Y M' },
    ...changes,
  };
  const [start] = greedyDuel(seededRandom(1), setup);
  return moves.reduce((table, move) => recordMove(table, move, {}, 0), start);
}
const across = (y, x) => ({ y, x, dir: 'h' as const });

describe('what a picture marks', () => {
  it('is every gap, for the team that scored it', () => {
    const side = fc.integer({ min: 2, max: 6 });
    const check = fc.property(fc.nat(), side, side, (seed, height, width) => {
      const random = seededRandom(seed);
      for (const table of greedyDuel(random, { rows: randomRows(random, height, width) })) {
        const { rows, taken } = sceneOf(gridOf(table, 'picture'));
        const gaps = rows.flatMap((row, y) =>
          range(width).flatMap((x) => (row[x] === '.' ? `${y}${x}` : [])),
        );
        expect(cellsOf(taken).split(' ').toSorted().join(' ')).toBe(gaps.join(' '));
        expect(taken.filter((cell) => cell.side === 0)).toHaveLength(stateOf(table).scores.sith);
      }
    });
    fc.assert(check, { numRuns: 25 });
  });

  it('is the last pick and its round’s swap, until the next round’s first pick', () => {
    const moves = [{ swap: [0, 2] }, across(0, 0), across(1, 0)];
    const marks = [1, 2, 3].map((count) => {
      const { outlined, swap, taken } = sceneOf(
        gridOf(after({}, ...moves.slice(0, count)), 'picture'),
      );
      return [cellsOf(outlined), swap, cellsOf(taken.filter(({ isFresh }) => isFresh))];
    });
    expect(marks).toEqual([
      ['', [0, 2], ''],
      ['00 01 02', [0, 2], '00 01 02'],
      ['10 11', undefined, '10 11'],
    ]);
  });

  it('is, for whoever is up, every pick of the other side’s last round, through their own round', () => {
    const moves = [across(0, 0), across(1, 0), across(2, 0), { y: 0, x: 2, dir: 'v' }];
    const rows = ['AABE', 'CCBE', 'DDDE'];
    const outlines = [1, 2, 3, 4].map((count) => {
      const { lastRound } = sceneOf(
        numberedBoard(after({ rows }, ...moves.slice(0, count)), TABLE_KEYPAD).grid,
      );
      return lastRound!.map(cellsOf);
    });
    expect(outlines).toEqual([['00 01'], ['00 01'], ['10 11', '20 21 22'], ['02 12']]);
  });

  it('travels with its row in a preview, and starts afresh in a second leg', () => {
    const preview = sceneOf(gridAfterSwap(after({}, across(0, 0)), { swap: [0, 2] }, 'picture'));
    expect([cellsOf(preview.outlined), preview.swap]).toEqual(['20 21', [0, 2]]);
    const secondLeg = after({ mode: 'match', rounds: 1 }, across(0, 0));
    expect(sceneOf(gridOf(secondLeg, 'picture'))).toMatchObject({ taken: [], outlined: [] });
  });

  it('is a suggested pick, after its swap', () => {
    const play = { swap: [1, 2], y: 0, x: 0, dir: 'v' } as const;
    const table = after({ rows: ['AB', 'BC', 'AC'] });
    const { rows, outlined } = sceneOf(gridOfPlay(table, play));
    expect([rows.join('/'), cellsOf(outlined)]).toEqual(['AB/AC/BC', '00 10']);
  });
});

describe('a drawing', () => {
  it('keeps all 26 colours exact when the palette is full', async () => {
    const rows = range(16).map((y) =>
      range(16)
        .map((x) => ALPHABET[(2 * y + (x >> 3)) % 26])
        .join(''),
    );
    const { at } = await decode(drawBoard({ rows, letters: ALPHABET, taken: [], outlined: [] }));
    // Left of the letter, on the first tile of each run.
    const found = range(26).map((index) => at(53 + 8 * 44 * (index % 2), 64 + 44 * (index >> 1)));
    expect(found).toEqual(LETTER_COLOURS);
    expect(new Set(found).size).toBe(26);
  });

  it('stays clear of its edges on a board of any size', async () => {
    for (const [height, width] of [
      [2, 2],
      [2, 16],
      [16, 2],
      [8, 8],
      [11, 12],
    ] as const) {
      const rows = range(height).map(() => 'W'.repeat(width));
      const outlined = range(height).map((y) => ({ y, x: width - 1 }));
      const image = await decode(
        drawBoard({ rows, letters: ['W'], taken: [], outlined, swap: [0, height - 1] }),
      );
      const column = (x) => range(image.height).map((y) => image.at(x, y));
      const row = (y) => range(image.width).map((x) => image.at(x, y));
      const edges = [column(0), column(image.width - 1), row(0), row(image.height - 1)];
      expect(new Set(edges.flat())).toEqual(new Set([NIGHT]));
      expect(column(image.width - 11)).toContain(WHITE);
    }
  });

  it('of a numbered 8×8 board is under 30 KB', () => {
    for (const table of greedyDuel(seededRandom(2)).slice(0, -1))
      expect(drawBoard(sceneOf(numberedBoard(table, TABLE_KEYPAD).grid)).length).toBeLessThan(
        30_000,
      );
  });
});
