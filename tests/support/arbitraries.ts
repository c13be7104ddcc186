import fc from 'fast-check';
import { CLASSIC_SETUP } from '../../src/games/stars/rules/game.js';
import { MODES } from '../../src/games/stars/rules/modes.js';
import { DIRECTIONS, TEAMS } from '../../src/games/stars/rules/pickers.js';

export function anyRows(cells = 'ABCZ.', maxSide = 16) {
  const side = fc.integer({ min: 2, max: maxSide });
  return fc
    .tuple(side, side)
    .chain(([height, width]) =>
      fc.array(
        fc.string({
          unit: fc.constantFrom(...cells.split('')),
          minLength: width,
          maxLength: width,
        }),
        { minLength: height, maxLength: height },
      ),
    )
    .filter((rows) => /[A-Z]/.test(rows.join('')));
}

const anyLineup = fc
  .array(fc.constantFrom('Y', 'Y1', 'Y2', 'P', 'P1', 'P2', 'M'), { minLength: 1, maxLength: 6 })
  .map((words) => words.join(' '));

export function anySetup(rows = anyRows('AB.', 6)) {
  return fc.record({
    rows,
    rounds: fc.constantFrom(1, 2, 3, 100),
    mode: fc.constantFrom(...MODES),
    first: fc.constantFrom(...TEAMS),
    lineups: fc.oneof(
      fc.constant(CLASSIC_SETUP.lineups),
      fc.record({ sith: anyLineup, jedi: anyLineup }),
    ),
  });
}

const index = fc.integer({ min: -1, max: 6 });

/** Legal or not, on the board or off it. */
export const anyMove = fc.oneof(
  { weight: 4, arbitrary: fc.record({ y: index, x: index, dir: fc.constantFrom(...DIRECTIONS) }) },
  { weight: 1, arbitrary: fc.record({ swap: fc.tuple(index, index) }) },
);
