import fc from 'fast-check';
import { expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { unwrap } from '../../src/games/result.js';
import { dieFor, seedHash } from '../../src/games/ring/rules/dice.js';
import { DIE_FACES, NEW_RING_STATE, playRoll } from '../../src/games/ring/rules/game.js';
import { oddsOf, solveOdds } from '../../src/games/ring/rules/odds.js';
import { sampleRing } from '../support/fixtures.js';

const table = solveOdds();
const closeTo = (odds, digits) =>
  Object.fromEntries(Object.keys(odds).map((key) => [key, expect.closeTo(odds[key], digits)]));

function positions(seed) {
  const games = [NEW_RING_STATE];
  for (let game = NEW_RING_STATE; !game.outcome; games.push(game)) {
    game = unwrap(playRoll(game, dieFor(seed, games.length - 1)));
  }
  return games;
}

it('replays the sample, with its odds', () => {
  let game = NEW_RING_STATE;
  expect(oddsOf(game, table)).toEqual(closeTo({ A: 0.42064, B: 0.25108, draw: 0.32828 }, 5));
  for (const { player, die, landsOn, board, odds } of sampleRing) {
    expect(game.toMove).toBe(player);
    game = unwrap(playRoll(game, die));
    expect(game.players[player].cell).toEqual({ y: landsOn[0], x: landsOn[1] });
    expect(game.board.rows).toEqual(board);
    expect(oddsOf(game, table)).toEqual(closeTo(odds, 5.9));
  }
  expect(game.outcome).toBe('A');
  expect(playRoll(game, 1)).toEqual({ ok: false, fault: { code: 'gameOver' } });
});

it.each([0, 7, 1.5])('refuses a die of %d', (die) => {
  expect(playRoll(NEW_RING_STATE, die)).toEqual({ ok: false, fault: { code: 'notADie' } });
});

it('gives a seed the same dice and hash in every release', () => {
  const dice = (seed, count) =>
    range(count)
      .map((index) => dieFor(seed, index))
      .join('');
  expect(dice(2n, 19)).toBe('1215436335261236565');
  expect(dice(7n, 19)).toBe('3244646565615354462');
  expect(seedHash(1n)).toBe('6b86b273ff34fce19d6b804eff5a3f5747ada4eaa22f1d49c01e52ddb7875b4b');
});

it('rolls each face about equally often', () => {
  const rolls = range(12_000).map((index) => dieFor(99n, index));
  for (const face of DIE_FACES) {
    expect(Math.abs(rolls.filter((die) => die === face).length - 2000)).toBeLessThan(130);
  }
});

it('never takes a cell from its owner, and ends at seven cells or 6–6', () => {
  fc.assert(
    fc.property(fc.bigInt(), (seed) => {
      const games = positions(seed);
      const { board, outcome } = games.at(-1)!;
      for (const game of games) {
        expect(board.rows.join('')).toMatch(
          new RegExp(game.board.rows.join('').replace(/-/g, '.')),
        );
      }
      const counts = [board.countOwnedCells('A'), board.countOwnedCells('B')].join('-');
      expect(counts).toMatch({ A: /^7-[0-5]$/, B: /^[0-5]-7$/, draw: /^6-6$/ }[outcome!]);
    }),
  );
});

it('has odds that are the mean of the odds after each possible roll', () => {
  fc.assert(
    fc.property(fc.bigInt(), (seed) => {
      for (const game of positions(seed).slice(0, -1)) {
        const next = DIE_FACES.map((die) => oddsOf(unwrap(playRoll(game, die)), table));
        const mean = (of) => next.reduce((sum, odds) => sum + odds[of], 0) / 6;
        expect(oddsOf(game, table)).toEqual(
          closeTo({ A: mean('A'), B: mean('B'), draw: mean('draw') }, 9),
        );
      }
    }),
    { numRuns: 30 },
  );
});
