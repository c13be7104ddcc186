import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Board } from '../../src/games/stars/rules/board.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  newStarsState,
  playMove,
  winnerOf,
} from '../../src/games/stars/rules/game.js';
import { scoringPicks } from '../../src/games/stars/rules/picks.js';
import { anyRows } from '../support/arbitraries.js';
import { fixture } from '../support/fixtures.js';

const duel = (rows, more = {}) => newStarsState({ ...CLASSIC_SETUP, mode: 'duel', rows, ...more });

it('replays the forty sample duels, each ending on its last pick', () => {
  const { games } = JSON.parse(fixture('sample-duels.json'));
  expect(games).toHaveLength(40);
  for (const { rows, moves, finalRows, sith, jedi, winner } of games) {
    // A move after an early end would throw.
    const end = afterMoves(
      duel(rows),
      moves.flatMap(({ swap, ...pick }) => (swap ? [{ swap }, pick] : [pick])),
    );
    expect([end.over, end.board.rows, end.scores, winnerOf(end)]).toEqual([
      true,
      finalRows,
      { sith, jedi },
      winner,
    ]);
  }
});

it('checks nothing between a swap and its pick', () => {
  const swapped = afterMoves(duel(['AB', 'AC', 'DE']), [{ swap: [1, 2] }]);
  expect([swapped.board.touchingPairs(), swapped.over]).toEqual([0, false]);
  expect(afterMoves(swapped, [{ y: 0, x: 1, dir: 'h' }]).over).toBe(true);
});

it('refuses a miss', () => {
  for (const [y, x] of [
    [1, 1],
    [5, 0],
  ])
    expect(playMove(duel(['AA', 'B.']), { y, x, dir: 'h' })).toEqual({
      ok: false,
      fault: { code: 'missNotAllowed' },
    });
});

it('gives a level game at the round limit to the team that picked last', () => {
  const start = duel(['AB', 'CC'], { rounds: 2, lineups: { sith: 'M', jedi: 'Y' } });
  const end = afterMoves(start, [
    { y: 0, x: 0, dir: 'h' },
    { y: 0, x: 1, dir: 'h' },
  ]);
  expect([end.over, end.scores, winnerOf(end)]).toEqual([true, { sith: 1, jedi: 1 }, 'jedi']);
});

it('is over exactly when no equal letters touch, and always has a winner', () => {
  const touch = (rows) =>
    [...rows, ...[...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''))].some((line) =>
      /([A-Z])\1/.test(line),
    );
  fc.assert(
    fc.property(anyRows('ABC.', 6), fc.infiniteStream(fc.nat()), (rows, choices) => {
      fc.pre(new Board(rows).touchingPairs() > 0);
      let state = duel(rows);
      while (!state.over) {
        const picks = scoringPicks(state);
        state = afterMoves(state, [picks[choices.next().value % picks.length]!]);
        expect(state.over).toBe(!touch(state.board.rows));
      }
      expect(winnerOf(state)).toBeDefined();
    }),
  );
});
