import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { defend, findSlip, solve } from '../../src/games/stars/engine/defence.js';
import { movesOf } from '../../src/games/stars/engine/problem.js';
import { afterPlays, Prover } from '../../src/games/stars/engine/prover.js';
import { makePuzzle } from '../../src/games/stars/engine/puzzle.js';
import { LESSONS } from '../../src/games/stars/exercises/lessons.js';
import { levelOfDay } from '../../src/games/stars/exercises/searches.js';
import { isWon, startOf } from '../../src/games/stars/rules/ending.js';
import { afterMoves } from '../../src/games/stars/rules/game.js';
import { DAY } from '../../src/tasks/clock.js';
import { after, duelOf, turnsOf, wins, winsThisRound } from '../support/plain-duel.js';

const MONDAY = 20_829;

describe('a week of puzzles', () => {
  const week = range(7).map((index) =>
    makePuzzle({ seed: MONDAY + index, level: levelOfDay(MONDAY + index) }),
  );

  it('begins on Monday, and is the same on every machine', () => {
    expect([new Date(MONDAY * DAY).getUTCDay(), week[0]!.level]).toEqual([1, 0]);
    const endings = JSON.stringify(week.map(({ ending }) => ending));
    expect(createHash('sha256').update(endings).digest('hex').slice(0, 16)).toMatchInlineSnapshot(
      `"1c4a8d7bf933bddd"`,
    );
  });

  it('is won within the round up to Thursday, and later only in two', () => {
    const duels = week.map(({ ending }) => duelOf(ending));
    expect(duels.map(winsThisRound)).toEqual([true, true, true, true, false, false, false]);
    expect(wins(duels[4]!)).toBe(true);
    expect(solve(week[0]!.ending).map(({ swap }) => swap)).toEqual([null, null, null]);
    for (const { ending } of week)
      expect(isWon(afterPlays(startOf(ending), solve(ending)), ending)).toBe(true);
  });

  it('blames exactly the first picks that the plain search finds lost, and then wins', () => {
    const { ending } = week[4]!;
    const [start, known] = [duelOf(ending), new Map()];
    for (const turn of turnsOf(start)) {
      const moves = movesOf(turn);
      const isLost = !wins(after(start, turn), known);
      expect([turn, findSlip({ ending, moves }).slip]).toEqual([turn, isLost ? 0 : undefined]);
      if (!isLost) continue;
      let state = afterMoves(startOf(ending), moves);
      for (; !state.over; state = afterMoves(startOf(ending), moves)) {
        const isOwn = state.team === ending.team;
        moves.push(
          ...(isOwn ? movesOf(new Prover(100).proof(state)!.play) : defend({ ending, moves })),
        );
      }
      expect(isWon(state, ending)).toBe(false);
    }
  });
});

it.each(LESSONS)(
  'lesson $name is won or lost within its round, in one to three picks',
  ({ ending }) => {
    const lengths = new Set<number>();
    const explore = (moves: any[], picks: number) => {
      const state = afterMoves(startOf(ending), moves);
      if (findSlip({ ending, moves }).slip !== undefined) return;
      expect([state.team, isWon(state, ending)]).toEqual([ending.team, state.over]);
      if (state.over) return void lengths.add(picks);
      for (const turn of turnsOf(duelOf({ ...state, rows: state.board.rows })))
        explore([...moves, ...movesOf(turn)], picks + 1);
    };
    explore([], 0);
    expect([...lengths]).toEqual([solve(ending).length]);
  },
);
