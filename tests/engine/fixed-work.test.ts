import { expect, it, vi } from 'vitest';
import { LEVELS } from '../../src/games/levels.js';
import { seededRandom } from '../../src/games/random.js';
import { bestPlay, judge, playRound } from '../../src/games/stars/engine/jobs.js';
import { answerLine } from '../../src/games/stars/engine/protocol.js';
import { CLASSIC_ROWS } from '../../src/games/stars/rules/board.js';
import {
  afterMoves,
  CLASSIC_SETUP,
  newStarsState,
  type StarsMove,
} from '../../src/games/stars/rules/game.js';
import { randomRows } from '../../src/games/stars/rules/random-board.js';

/** As on a machine so busy that a minute passes between any two looks at the clock. */
function underLoad() {
  let now = 0;
  for (const clock of [performance, Date])
    vi.spyOn(clock, 'now').mockImplementation(() => (now += 60_000));
}

it.each(['classic', 'duel'] as const)(
  'says the same of a %s game under any load, whatever its thread did before',
  async (mode) => {
    const setup = { ...CLASSIC_SETUP, mode, rows: randomRows(seededRandom(5), 5, 6) };
    const moves: StarsMove[] = [];
    const jobs: any[] = [];
    while (!afterMoves(newStarsState(setup), moves).over) {
      const job = { setup, moves: [...moves], work: 6, seed: 1 };
      const round = playRound({ ...job, level: 'medium' });
      moves.push(...round);
      jobs.push({ ...job, played: round.slice(0, round.findIndex((move) => 'dir' in move) + 1) });
    }
    const answersOf = (engine) => (job) => ({
      rounds: LEVELS.map((level) => engine.playRound({ ...job, level })),
      hint: engine.bestPlay(job),
      verdict: engine.judge(job),
    });
    vi.resetModules();
    const fresh = jobs.map(answersOf(await import('../../src/games/stars/engine/jobs.js')));
    expect(new Set(fresh.map(({ hint }) => hint.exact))).toEqual(new Set([false, true]));

    for (const job of jobs) bestPlay({ ...job, work: 30 });
    underLoad();
    const used = answersOf({ bestPlay, judge, playRound });
    expect(jobs.toReversed().map(used).toReversed()).toEqual(fresh);
  },
);

it("holds the protocol's ms against the clock", () => {
  underLoad();
  const answer = answerLine(JSON.stringify({ rows: CLASSIC_ROWS, seat: 0, ms: 600_000 }));
  expect(JSON.parse(answer)).toMatchObject({ exact: false });
  expect(vi.spyOn(performance, 'now').mock.calls.length).toBeLessThan(20);
});
