import fc from 'fast-check';
import { expect, it } from 'vitest';
import { STARS } from '../../src/games/stars/game.js';
import { chartOf } from '../../src/games/stars/review/chart.js';
import { courseOf, figuresOf } from '../../src/games/stars/review/course.js';
import { lessonsFor } from '../../src/games/stars/review/lessons.js';
import { CLASSIC_SETUP } from '../../src/games/stars/rules/game.js';

/** A duel that Sith resigned. Only its review's figures matter here. */
const table: any = {
  game: STARS,
  setup: { ...CLASSIC_SETUP, mode: 'duel' },
  log: [],
  sides: [{}, {}],
  ending: { side: 0 },
};
const best = { swap: null, y: 0, x: 0, dir: 'h' } as const;
const turnsOf = (...rows: [side: 0 | 1, outlook: number, loss: number, exact?: boolean][]) =>
  rows.map(([side, outlook, loss, exact = false], move) => ({
    side,
    outlook,
    loss,
    exact,
    move,
    best,
  }));
const lessonsOf = (judged) =>
  lessonsFor('ann', table, courseOf(table, judged).turns, 3).map(({ move }) => move);

it('puts a proven turning point ahead of an earlier estimate, and none within noise anywhere', () => {
  expect(lessonsOf(turnsOf([1, 0.5, 0.45], [0, 1, 1, true], [1, 0, 0, true]))).toEqual([1, 0]);
  expect(lessonsOf(turnsOf([1, 0.5, 0.45], [0, 0.95, 0]))).toEqual([0]);
  expect(lessonsOf(turnsOf([1, 0.5, 0.11], [0, 0.9, 0]))).toEqual([]);
});

it('gives the steepest fall a lesson, with the chart’s figures, from left to right', () => {
  const chance = fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100);
  const turn = fc
    .tuple(fc.constantFrom<0 | 1>(0, 1), chance, chance)
    .map(([side, own, share]): [0 | 1, number, number] => [
      side,
      side ? 1 - own : own,
      own * share,
    ]);
  fc.assert(
    fc.property(fc.array(turn, { minLength: 1, maxLength: 12 }), (rows) => {
      const course = courseOf(table, turnsOf(...rows));
      const shown = lessonsFor('ann', table, course.turns, 3);
      const { values, marks } = chartOf(table, course, shown, 'en');
      const falls = values.slice(1).map((value, index) => Math.abs(value - values[index]!));
      const places = marks.map(({ index }) => index);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect(Math.max(0.05, ...places.map((place) => falls[place - 1]!))).toBeCloseTo(
        Math.max(0.05, ...falls),
      );
      for (const one of shown) {
        const { before, after } = figuresOf(one);
        const charted = values
          .slice(one.move, one.move + 2)
          .map((value) => (one.side ? 1 - value : value));
        expect(Math.abs(before - charted[0]!) + Math.abs(after - charted[1]!)).toBeLessThan(0.011);
      }
    }),
  );
});

/** A game's verdicts: estimates, which need not agree with each other, and then proofs, which do. */
function verdicts(mode: 'duel' | 'classic') {
  const side = fc.constantFrom<0 | 1>(0, 1);
  const [most, unit] = mode === 'duel' ? [99, 0.01] : [24, 0.5];
  const amount = fc.integer({ min: 1, max: most }).map((count) => count * unit);
  const estimate = fc.tuple(side, amount, fc.oneof(fc.constant(0), amount));
  return fc
    .tuple(fc.array(estimate, { maxLength: 8 }), fc.nat(8), fc.array(fc.tuple(side, fc.nat(6))))
    .map(([estimates, start, proofs]) => {
      const rows: Parameters<typeof turnsOf> = estimates.map(([mover, outlook, loss]) =>
        mode === 'duel' ? [mover, outlook, loss] : [mover, outlook - 6, loss],
      );
      const turningPoints: number[] = [];
      let outlook = mode === 'duel' ? start % 2 : start - 4;
      for (const [mover, size] of proofs) {
        const own = mover === 0 ? outlook : Number(mode === 'duel') - outlook;
        const loss = mode === 'duel' ? own * (size % 2) : size;
        if (own > 0 && (mode === 'duel' ? loss > 0 : loss > own)) turningPoints.push(rows.length);
        rows.push([mover, outlook, loss, true]);
        outlook += mover === 0 ? -loss : loss;
      }
      return { judged: turnsOf(...rows), turningPoints };
    });
}

it.each(['duel', 'classic'] as const)(
  'in a %s game, has a turning point first, the steepest fall, and markers from left to right, all at once',
  (mode) => {
    let conflicts = 0;
    const [count, loser] = [fc.constantFrom(2, 3), fc.constantFrom(0, 1)];
    fc.assert(
      fc.property(verdicts(mode), count, loser, ({ judged, turningPoints }, most, side) => {
        const game = { ...table, setup: { ...table.setup, mode }, ending: { side } };
        const course = courseOf(game, judged);
        const shown = lessonsFor('ann', game, course.turns, most);
        const { values, marks } = chartOf(game, course, shown, 'en');

        const places = marks.map(({ index }) => index);
        expect(places).toEqual(shown.map(({ move }) => move + 1).toSorted((a, b) => a - b));

        const falls = values.slice(1).map((value, index) => Math.abs(value - values[index]!));
        const drift = mode === 'duel' ? 0.05 : 0.5;
        expect(Math.max(drift, ...places.map((place) => falls[place - 1]!))).toBeCloseTo(
          Math.max(drift, ...falls),
        );

        const turned = shown.map(({ move }) => turningPoints.includes(move));
        expect(turned[0] ?? false).toBe(turningPoints.length > 0);
        expect(turned).toEqual(turned.toSorted((a, b) => Number(b) - Number(a)));
        if (turned[0] && shown.some(({ exact }) => !exact)) conflicts++;
      }),
      { numRuns: 300 },
    );
    expect(conflicts).toBeGreaterThan(5);
  },
);
