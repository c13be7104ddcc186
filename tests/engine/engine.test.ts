import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse } from '../../src/games/stars/engine/analyse.js';
import { playAtLevel } from '../../src/games/stars/engine/levels.js';
import { movesOf, problemOf } from '../../src/games/stars/engine/problem.js';
import { puzzleOfDay } from '../../src/games/stars/engine/puzzle.js';
import {
  afterMoves,
  maySwap,
  newStarsState,
  type StarsState,
} from '../../src/games/stars/rules/game.js';
import { range } from '../../src/games/grid.js';
import { LEVELS } from '../../src/games/levels.js';
import { puzzleSetup } from '../../src/games/stars/rules/puzzle.js';
import { anyRows } from '../support/arbitraries.js';
import { anyPosition, turnsOf } from './positions.js';

/** Plain minimax: what Sith will still take in this leg, minus what Jedi will. */
function exhaustive(game: StarsState, known = new Map<string, number>()): number {
  if (game.over) return 0;
  const key = [game.board.rows, game.round, game.slot, game.hasSwapped].join();
  if (!known.has(key)) {
    const sign = game.team === 'sith' ? 1 : -1;
    const values = turnsOf(game).map(
      ({ start, pick }) => pick.stars + sign * exhaustive(afterMoves(start, [pick]), known),
    );
    known.set(key, sign * Math.max(...values));
  }
  return known.get(key)!;
}

describe('the engine', () => {
  it('proves the value that plain minimax finds, with a move that achieves it', () => {
    const small = fc
      .oneof(anyRows('AB.', 3), anyRows('AAB..', 4), anyRows('AB.....', 5))
      .filter((rows) => rows.join('').replaceAll('.', '').length <= 11 - rows.length);
    fc.assert(
      fc.property(anyPosition(small), (game) => {
        const known = new Map();
        const analysis = analyse(problemOf(game), 10_000);
        const next = afterMoves(game, movesOf(analysis));
        const sign = game.team === 'sith' ? 1 : -1;
        const gain = next.scores[game.team] - game.scores[game.team];
        expect(analysis).toMatchObject({ exact: true, value: sign * exhaustive(game, known) + 0 });
        expect(gain + sign * exhaustive(next, known)).toBe(analysis.value);
      }),
      { numRuns: 300 },
    );
  });

  it.each(LEVELS)('at %s makes a legal move that takes a star, on any board', (level) => {
    fc.assert(
      fc.property(anyPosition(anyRows(), ['classic', 'fair', 'duel']), fc.nat(), (game, seed) => {
        const next = afterMoves(game, movesOf(playAtLevel(problemOf(game), level, 2, seed)));
        expect(next.scores[game.team]).toBeGreaterThan(game.scores[game.team]);
      }),
    );
  });

  it('at medium takes the most that any swap and pick could', () => {
    fc.assert(
      fc.property(anyPosition(anyRows('AAB.', 7)), (game) => {
        const next = afterMoves(game, movesOf(playAtLevel(problemOf(game), 'medium', 1, 1)));
        const most = Math.max(...turnsOf(game).map(({ pick }) => pick.stars));
        expect(next.scores[game.team] - game.scores[game.team]).toBe(most);
      }),
    );
  });
});

describe('the daily puzzle', () => {
  function mostStars(game: StarsState, greedily) {
    const turns = turnsOf(game);
    const most = Math.max(...turns.map(({ pick }) => pick.stars));
    if (maySwap(game)) return most;
    const tried = turns.filter(({ pick }) => !greedily || pick.stars === most);
    return Math.max(
      ...tried.map(({ pick }) => pick.stars + mostStars(afterMoves(game, [pick]), greedily)),
    );
  }

  it.each([21_915, 21_916, 30_000])(
    'of day %i has a solution that no greedy order equals',
    (day) => {
      const { rows, optimum, solution } = puzzleOfDay(day);
      const game = newStarsState(puzzleSetup(rows));
      expect(afterMoves(game, solution.flatMap(movesOf))).toMatchObject({
        over: true,
        scores: { sith: optimum },
      });
      expect(mostStars(game, true)).toBeLessThan(optimum);
      expect(analyse(problemOf(game), 60_000)).toMatchObject({ exact: true, value: optimum });
    },
  );

  it('is the same in every release', () => {
    const week = JSON.stringify(range(7).map((day) => puzzleOfDay(20_813 + day)));
    expect(createHash('sha256').update(week).digest('hex').slice(0, 16)).toBe('28674f8a476668d9');
    expect(puzzleOfDay(21_915).rows.join('/')).toMatchInlineSnapshot(
      `"CCCECDAB/CCCECDAB/CCCECAAB/CBCDDAAA/CBDDDADA/CBDDBBDA/CCDAAAAA/BCDAAEEE"`,
    );
  });
});
