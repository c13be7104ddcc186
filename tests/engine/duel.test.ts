import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, withProvenMargin } from '../../src/games/stars/engine/analyse.js';
import { bestPlay, judge } from '../../src/games/stars/engine/jobs.js';
import { judgeTurn } from '../../src/games/stars/engine/judge.js';
import { playAtLevel } from '../../src/games/stars/engine/levels.js';
import { movesOf, problemOf } from '../../src/games/stars/engine/problem.js';
import { LEVELS } from '../../src/games/levels.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  newStarsState,
  type StarsState,
  winnerOf,
} from '../../src/games/stars/rules/game.js';
import { seededRandom } from '../../src/games/random.js';
import { scoringPicks } from '../../src/games/stars/rules/picks.js';
import { randomRows } from '../../src/games/stars/rules/random-board.js';
import { anyRows } from '../support/arbitraries.js';
import { anyPosition, turnsOf } from './positions.js';

/** Plain minimax: what Sith will still take minus what Jedi will, and a quarter for the last pick. */
function exhaustive(game: StarsState, known: Map<string, number>): number {
  const sign = game.team === 'sith' ? 1 : -1;
  if (game.over) return sign / 4;
  const key = [game.board.rows, game.round, game.slot, game.hasSwapped].join();
  if (!known.has(key)) {
    const values = turnsOf(game).map(
      ({ start, pick }) => pick.stars + sign * exhaustive(afterMoves(start, [pick]), known),
    );
    known.set(key, sign * Math.max(...values));
  }
  return known.get(key)!;
}

const winner = (game: StarsState, known) =>
  game.scores.sith - game.scores.jedi + exhaustive(game, known) > 0 ? 'sith' : 'jedi';

const small = fc
  .oneof(anyRows('AB.', 3), anyRows('AAB..', 4), anyRows('AAB....', 5))
  .filter((rows) => rows.join('').replaceAll('.', '').length <= 12 - rows.length);
const anyDuel = fc
  .tuple(anyPosition(small, ['duel']), fc.nat(4), fc.nat(4))
  .map(([game, sith, jedi]) => ({ ...game, scores: { sith, jedi } }));
const duelOn = (rows: string[]) => ({ ...CLASSIC_SETUP, mode: 'duel' as const, rows });

describe('in a duel, the engine', () => {
  it('proves the winner and the margin that plain minimax finds, and keeps a win', () => {
    fc.assert(
      fc.property(anyDuel, (game) => {
        const known = new Map();
        const analysis = analyse(problemOf(game), 10_000);
        const sharpened = withProvenMargin(problemOf(game), analysis, Infinity)!;
        const expected = winner(game, known);
        expect(analysis).toMatchObject({ exact: true, chance: Number(expected === game.team) });
        for (const play of [analysis, sharpened])
          expect(winner(afterMoves(game, movesOf(play)), known)).toBe(expected);
        const margin = (game.team === 'sith' ? 1 : -1) * exhaustive(game, known);
        expect(sharpened.value).toBe(Math.round(margin) + 0);
      }),
      { numRuns: 300 },
    );
  });

  it('blames exactly the turns that throw a win away', () => {
    fc.assert(
      fc.property(anyDuel, fc.nat(), (game, choice) => {
        const known = new Map();
        const picks = turnsOf(game).filter(({ start }) => start === game);
        const { pick } = picks[choice % picks.length]!;
        const wins = (state) => Number(winner(state, known) === game.team);
        const verdict = judgeTurn(game, [pick], 10_000);
        const loss = wins(game) - wins(afterMoves(game, [pick]));
        expect(verdict).toMatchObject({ value: wins(game), loss, exact: true });
        expect(wins(afterMoves(game, movesOf(verdict.best)))).toBe(wins(game));
      }),
    );
  });

  it('finds the pick that lost a won game, among all those of a full-size duel', () => {
    const best = (game) => movesOf(analyse(problemOf(game), 60_000));
    let game = newStarsState(duelOn(randomRows(seededRandom(1))));
    while (game.board.touchingPairs() > 8)
      game = afterMoves(game, movesOf(playAtLevel(problemOf(game), 'medium', 1, 1)));
    const chanceOf = (state, team) =>
      state.over
        ? Number(winnerOf(state) === team)
        : Math.abs(Number(state.team !== team) - analyse(problemOf(state), 60_000).chance!);
    const favourite = chanceOf(game, 'sith') === 1 ? 'sith' : 'jedi';

    const [losses, slips]: [number[], number[]] = [[], []];
    while (!game.over) {
      const slip =
        game.team === favourite && !slips.includes(1)
          ? scoringPicks(game).find((pick) => chanceOf(afterMoves(game, [pick]), favourite) === 0)
          : undefined;
      const played = slip ? [slip] : best(game);
      slips.push(Number(slip !== undefined));
      losses.push(judgeTurn(game, played, 60_000).loss);
      game = afterMoves(game, played);
    }
    expect(winnerOf(game)).not.toBe(favourite);
    expect(losses).toEqual(slips);
  });

  it('picks after a swap that parted the last pair', () => {
    const job = {
      setup: duelOn(['AB', 'AC', 'DE']),
      moves: [{ swap: [1, 2] as const }],
      work: 5000,
    };
    expect(bestPlay(job)).toMatchObject({ swap: null, value: 1, exact: true, chance: 1 });
  });

  it('is never certain without a proof', () => {
    const job = { setup: duelOn([...CLASSIC_SETUP.rows]), moves: [], work: 5 };
    const analysis = bestPlay(job);
    const verdict = judge({ ...job, played: [{ y: 7, x: 7, dir: 'h' }] });
    expect([analysis.exact, verdict.exact]).toEqual([false, false]);
    for (const chance of [analysis.chance!, verdict.value])
      expect(Math.abs(chance - 0.5)).toBeLessThan(0.5);
  });

  it.each(LEVELS)('at %s does not take the last pair when that loses', (level) => {
    const start = newStarsState(duelOn(['AABC', 'DEFG']));
    const game = { ...start, slot: 0, scores: { sith: 0, jedi: 3 } };
    let end: StarsState = game;
    while (!end.over) end = afterMoves(end, movesOf(playAtLevel(problemOf(end), level, 5000, 1)));
    expect(winnerOf(end)).toBe('sith');
  });
});
