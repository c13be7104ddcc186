import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { afterMoves, CLASSIC_SETUP, newStarsState } from '../../src/games/stars/rules/game.js';
import { scoringPicks } from '../../src/games/stars/rules/picks.js';
import {
  pickByStroke,
  pickByTap,
  picksAt,
  rowAt,
  swapOf,
} from '../../src/web/page/stars/choice.js';
import { cellsOf, played } from '../../src/web/page/stars/layout.js';

const row = fc.string({ unit: fc.constantFrom('A', 'A', 'B', '.'), minLength: 5, maxLength: 5 });
const states = fc
  .record({ rows: fc.array(row, { minLength: 5, maxLength: 5 }), slot: fc.nat(2) })
  .filter(({ rows }) => /[AB]/.test(rows.join('')))
  .map(({ rows, slot }) => ({ ...newStarsState({ ...CLASSIC_SETUP, rows }), slot }));
const CELLS = range(25).map((index) => ({ y: Math.floor(index / 5), x: index % 5 }));
const within = (reach) => fc.double({ min: -reach, max: reach, noNaN: true });

it('lights exactly the stars that each pick takes, and offers every pick', () => {
  fc.assert(
    fc.property(states, (state) => {
      for (const pick of scoringPicks(state)) {
        const after = afterMoves(state, [pick]).board;
        const gone = state.board.stars().filter(({ y, x }) => !after.letterAt(y, x));
        expect(picksAt(state, pick).map((one) => cellsOf(state, one))).toContainEqual(gone);
      }
    }),
  );
});

it('plays by a second tap only a pick that covers the tapped star, and can play every run so', () => {
  fc.assert(
    fc.property(states, (state) => {
      for (const star of state.board.stars()) {
        const taps = CELLS.flatMap((cell) =>
          pickByTap(state, star, cell) ? [{ cell, pick: pickByTap(state, star, cell)! }] : [],
        );
        for (const { cell, pick } of taps) expect(cellsOf(state, pick)).toContainEqual(cell);
        for (const run of picksAt(state, star).filter(({ stars }) => stars > 1))
          expect(taps.map(({ pick }) => pick)).toContainEqual(run);
      }
    }),
  );
});

it('plays a stroke to the end of a run, and no slip of under two thirds of a cell', () => {
  fc.assert(
    fc.property(
      states,
      within(0.5),
      within(0.5),
      within(0.66),
      within(0.66),
      (state, y, x, down, across) => {
        for (const star of state.board.stars()) {
          const from = { y: star.y + y, x: star.x + x };
          expect(
            pickByStroke(state, star, from, { y: from.y + down, x: from.x + across }),
          ).toBeUndefined();
          for (const run of picksAt(state, star).filter(({ stars }) => stars > 1))
            expect(pickByStroke(state, star, star, cellsOf(state, run).at(-1)!)).toEqual(run);
        }
      },
    ),
  );
});

it('puts a dragged row where it is let go, whatever swap was being tried', () => {
  const start = { ...newStarsState(CLASSIC_SETUP), slot: 2 };
  const orderAfter = (swap) => played(start, swap ? [{ swap }] : []).layout.rowIds;
  fc.assert(
    fc.property(fc.nat(7), fc.nat(7), fc.nat(7), fc.nat(7), (r1, r2, grabbed, place) => {
      const tried = swapOf(r1, r2);
      expect(orderAfter(swapOf(rowAt(grabbed, tried), place))[place]).toBe(
        orderAfter(tried)[grabbed],
      );
    }),
  );
});
