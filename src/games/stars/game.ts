import type * as jobs from './engine/jobs.js';
import { defineGame } from '../../tables/game.js';
import { stateOf } from '../../tables/state.js';
import { jobsOf } from '../../tasks/workers.js';
import { chooseFrom } from '../random.js';
import { unwrap } from '../result.js';
import { file } from './file.js';
import { closingMoves, legalMoves, moveFor } from './moves.js';
import { endingAt } from './rules/ending.js';
import {
  CLASSIC_SETUP,
  newStarsState,
  playMove,
  type StarsMove,
  type StarsState,
  winnerOf,
} from './rules/game.js';
import { CHALLENGE_MODE } from './rules/modes.js';
import { opponentOf, TEAMS } from './rules/pickers.js';
import { scoringPicks } from './rules/picks.js';
import { randomRows } from './rules/random-board.js';
import { isRatable, isStandard, wasRatable } from './stakes.js';
import { moveSchema, type Setup, setupSchema, sideOfTeam, starsTaken } from './table.js';
import { view } from './view/view.js';

const WORK_A_ROUND = 1200;

export const engineJob = jobsOf<typeof jobs>('games/stars/engine/jobs');

export const STARS = defineGame<Setup, StarsMove, StarsState>({
  name: 'stars',
  rulesVersion: 1,
  setupSchema,
  moveSchema,
  sideOptions: TEAMS,
  takesSkill: true,

  start: newStarsState,
  play: (state, move) => unwrap(playMove(state, move)),
  sideToMove: ({ over, team }) => (over ? undefined : sideOfTeam(team)),
  winner(state) {
    const winner = winnerOf(state);
    return winner ? sideOfTeam(winner) : 'draw';
  },
  legalMoves,
  moveFor,
  closingMoves,
  publicState: (state) => ({ ...endingAt(state), leg: state.leg, hasSwapped: state.hasSwapped }),
  isPartial: (move) => 'swap' in move,
  gainOf: starsTaken,
  isRatable,
  wasRatable,
  isStandard,

  standIn(table, random) {
    const { y, x, dir } = chooseFrom(scoringPicks(stateOf(table)), random);
    return { y, x, dir };
  },
  computerMoves: ({ setup, log }, level, { workers, random }) =>
    workers.run(
      {
        ...engineJob('playRound'),
        ...(level === 'expert' && { usualMs: WORK_A_ROUND, isSlow: true }),
      },
      {
        setup,
        moves: log,
        level,
        work: WORK_A_ROUND,
        seed: Math.floor(random() * 2 ** 30),
      },
    ),
  challengeSetup: (random) => ({
    ...CLASSIC_SETUP,
    mode: CHALLENGE_MODE,
    rows: randomRows(random),
    isRandom: true,
  }),
  unseen: (setup, random) => ({ ...setup, rows: randomRows(random) }),
  otherSideFirst: (setup) => ({ ...setup, first: opponentOf(setup.first) }),

  view,
  file,
});
