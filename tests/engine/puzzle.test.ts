import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { defend, findSlip, solve } from '../../src/games/stars/engine/defence.js';
import { shows } from '../../src/games/stars/engine/ideas.js';
import { movesOf } from '../../src/games/stars/engine/problem.js';
import { afterPlays, Prover } from '../../src/games/stars/engine/prover.js';
import { themeOf } from '../../src/games/stars/engine/themes.js';
import { LESSONS } from '../../src/games/stars/exercises/lessons.js';
import { levelOfDay } from '../../src/games/stars/exercises/searches.js';
import { isWon, startOf } from '../../src/games/stars/rules/ending.js';
import { afterMoves } from '../../src/games/stars/rules/game.js';
import { DAY } from '../../src/tasks/clock.js';
import { makePuzzle } from '../support/exercises.js';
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
      `"0e1fc2a2b57bb928"`,
    );
  });

  it('is won within the round up to Thursday, and on two later days only in two', () => {
    const duels = week.map(({ ending }) => duelOf(ending));
    expect(duels.map(winsThisRound)).toEqual([true, true, true, true, false, true, false]);
    expect(wins(duels[4]!)).toBe(true);
    expect(week.map(({ theme }) => theme.idea)).toMatchInlineSnapshot(`
      [
        "patience",
        "join",
        "part",
        "cut",
        "starve",
        "join",
        "wait",
      ]
    `);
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

it('gives no two days in a row one idea, nor one weekday the same two weeks running', () => {
  const ideas = range(50).map((day) => themeOf(MONDAY + day, levelOfDay(MONDAY + day)).idea);
  expect(ideas.filter((idea, day) => [ideas[day + 1], ideas[day + 7]].includes(idea))).toEqual([]);
});

it.each([
  ['wait', 'AA.B/CC..', 0, [0, 3, 'h'], [0, 1, 'h']],
  ['tail', 'AAA./CC..', 0, [0, 1, 'h'], [0, 0, 'h']],
  ['cut', 'ABB./A.CC', 0, [0, 0, 'h'], [0, 2, 'h']],
  ['patience', 'AAAA/CC..', 0, [1, 0, 'h'], [0, 0, 'h']],
  ['join', 'A./A./BB/A.', 2, [0, 0, 'v', 2, 3], [0, 0, 'v']],
  ['part', 'A./A./BB/C.', 2, [1, 0, 'h', 1, 2], [2, 0, 'h', 0, 1]],
  ['build', 'A./BB/A./C.', 2, [3, 0, 'h', 1, 2], [3, 0, 'h']],
  ['starve', 'AABB/CCDD/E...', 2, [0, 0, 'h'], [2, 0, 'h']],
] as const)('tells the idea %s from a play without it', (idea, board, slot, ...plays) => {
  const state = startOf({ ...LESSONS[3]!.ending, rows: board.split('/'), slot });
  const seen = plays.map(([y, x, dir, ...swap]: readonly any[]) =>
    shows(idea, state, { y, x, dir, swap: swap.length > 0 ? (swap as any) : null }),
  );
  expect(seen).toEqual([true, false]);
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
