import fc from 'fast-check';
import { expect, it } from 'vitest';
import { analyse, withProvenMargin } from '../../src/games/stars/engine/analyse.js';
import { Bounds } from '../../src/games/stars/engine/search/bounds.js';
import { listMoves, MAX_MOVES } from '../../src/games/stars/engine/search/choices.js';
import { gainOf, unpack } from '../../src/games/stars/engine/move.js';
import { Position } from '../../src/games/stars/engine/search/position.js';
import { movesOf, problemOf } from '../../src/games/stars/engine/problem.js';
import { toolsFor } from '../../src/games/stars/engine/tools.js';
import { afterMoves } from '../../src/games/stars/rules/game.js';
import { anyRows } from '../support/arbitraries.js';
import { anyPosition, turnsOf } from './positions.js';

const list = new Int32Array(MAX_MOVES);
const movesAt = (position: Position, ply: number) =>
  list.slice(0, listMoves(position, position.turns[ply]!, 1, list));
const linksOf = (position: Position) => ({
  rows: [position.stars, position.across, position.down, position.stacked].map((row) => [...row]),
  counts: [position.starCount, position.touchingPairs, position.potential, position.thirds],
});
const anyGame = anyPosition(anyRows('AAB.', 6), ['classic', 'fair', 'duel']);

it('lists the turns that the rules allow, and keeps its links as a fresh count finds them', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (game, choice) => {
      const position = new Position(problemOf(game));
      const moves = [...movesAt(position, 0)];
      const boardAfter = (move) => afterMoves(game, movesOf(unpack(move))).board;
      expect(new Set(moves.map((move) => boardAfter(move).rows.join()))).toEqual(
        new Set(
          turnsOf(game).map(({ start, pick }) => afterMoves(start, [pick]).board.rows.join()),
        ),
      );

      const [move, before] = [moves[choice % moves.length]!, linksOf(position)];
      position.play(move);
      expect(linksOf(position)).toEqual(
        linksOf(new Position({ rows: boardAfter(move).rows, turns: [] })),
      );
      expect(position.touchingPairs).toBe(boardAfter(move).touchingPairs());
      position.undo(move);
      expect(linksOf(position)).toEqual(before);
    }),
    { numRuns: 60 },
  );
});

it('plays out with legal moves that take the most', () => {
  fc.assert(
    fc.property(anyGame, fc.nat(), (game, seed) => {
      const { position, playout } = toolsFor(problemOf(game), seed);
      const move = playout.choose(position.turns[0]!);
      const taken = game.board.starCount - afterMoves(game, movesOf(unpack(move))).board.starCount;
      const most = Math.max(...movesAt(position, 0).map(gainOf));
      expect([gainOf(move), taken]).toEqual([most, most]);
    }),
    { numRuns: 300 },
  );
});

/** Minimax in half stars over every move, which holds each state that it meets to the bounds. */
function plainSearch(position: Position, bounds: Bounds, ply: number, known: Map<string, number>) {
  if (position.isOver(ply)) return position.tieBreak(ply);
  const key = String.fromCharCode(ply, ...position.stars, ...position.origins);
  if (known.has(key)) return known.get(key)!;
  const { sign } = position.turns[ply]!;
  let [best, itsGain] = [-Infinity, 0];
  for (const move of movesAt(position, ply)) {
    position.play(move);
    const value = 2 * gainOf(move) + sign * plainSearch(position, bounds, ply + 1, known);
    position.undo(move);
    if (value > best || (value === best && gainOf(move) < itsGain))
      [best, itsGain] = [value, gainOf(move)];
  }
  const value = sign * best + 0;
  const isSound =
    bounds.of(ply, -1) <= value &&
    value <= bounds.of(ply, 1) &&
    bounds.leastGain(ply, best) <= itsGain &&
    [1, -1].every((team) => !bounds.failsInAnyOrder(ply, team, team * value));
  if (!isSound) throw new Error(`A bound excludes ${value} at ply ${ply}`);
  known.set(key, value);
  return value;
}

it.each(['classic', 'duel'] as const)('bounds every state of a %s game, and proves it', (mode) => {
  const row = (width) =>
    fc.string({
      unit: fc.constantFrom(...'AAABBC.'.split('')),
      minLength: width,
      maxLength: width,
    });
  const crowded = fc
    .constantFrom([3, 3], [3, 4], [4, 2], [2, 5])
    .chain(([height, width]) => fc.array(row(width), { minLength: height, maxLength: height }))
    .filter((rows) => /[ABC]/.test(rows.join('')));
  fc.assert(
    fc.property(anyPosition(crowded, [mode]), (game) => {
      const problem = problemOf(game);
      const position = new Position(problem);
      const value = plainSearch(position, new Bounds(position), 0, new Map());
      const analysis = analyse(problem, 10_000);
      const proof = position.isDuel ? withProvenMargin(problem, analysis, Infinity) : analysis;
      expect(proof).toMatchObject({ exact: true, value: value >> 1 });
      const wins = Number(value + 2 * position.lead > 0);
      expect(analysis.chance).toBe(position.isDuel ? wins : undefined);
    }),
    { numRuns: 60 },
  );
});
