import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../src/games/levels.js';
import { analyse } from '../../src/games/stars/engine/analyse.js';
import { playAtLevel } from '../../src/games/stars/engine/levels.js';
import { movesOf, problemOf } from '../../src/games/stars/engine/problem.js';
import { afterMoves, type StarsState } from '../../src/games/stars/rules/game.js';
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
