import { expect, it } from 'vitest';
import { range } from '../../src/games/grid.js';
import { replay } from '../../src/tables/replay.js';

/** A game whose state is the sum of its moves. */
function adding() {
  const count = { plays: 0 };
  const game = {
    start: () => 0,
    play: (sum, { add }) => (count.plays++, sum + add),
    sideToMove: (sum) => sum % 2,
  };
  return { count, replayOf: (log) => replay<unknown, object, number>({ game, log } as any) };
}

it('plays only the new move of a game that goes on, and can tell of it for nothing', () => {
  const { count, replayOf } = adding();
  let log: object[] = [];
  for (const sum of range(20)) {
    log = [...log, { add: 1 }];
    const { before, after } = replayOf(log).steps.at(-1)!;
    expect([before, after]).toEqual([sum, sum + 1]);
  }
  expect(count.plays).toBe(20);
});

it('works out the old states that it let go of, once, however long the game', () => {
  const { count, replayOf } = adding();
  const { steps } = replayOf(range(20_000).map(() => ({ add: 1 })));
  expect(steps.at(-3)!.after).toBe(19_998);
  expect(steps.map(({ before }) => before)).toEqual(range(20_000));
  expect(count.plays).toBe(20_000 + 19_998);
});

it('keeps two futures of one past apart', () => {
  const { replayOf } = adding();
  const past = [{ add: 0 }, { add: 1 }];
  replayOf(past);
  const futures = [10, 100].map((add) => replayOf([...past, { add }, { add }, { add }]));
  expect(futures.map(({ steps }) => steps.map(({ after }) => after))).toEqual([
    [0, 1, 11, 21, 31],
    [0, 1, 101, 201, 301],
  ]);
});
