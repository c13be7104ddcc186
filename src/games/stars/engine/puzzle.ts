import { seededRandom } from '../../random.js';
import { Board, EMPTY } from '../rules/board.js';
import { type Ending, endingAt } from '../rules/ending.js';
import { CLASSIC_SETUP, newStarsState, type StarsState } from '../rules/game.js';
import { CHALLENGE_MODE } from '../rules/modes.js';
import { randomRows } from '../rules/random-board.js';
import { numberedPlays, solve } from './defence.js';
import { Greedy } from './greedy.js';
import { defeatsHabits } from './habits.js';

import { movesOf, type Play, problemOf } from './problem.js';
import { afterPlays, movesAt, Prover } from './prover.js';
import { Dice } from './search/dice.js';
import { Position } from './search/position.js';
import { forgetSearches } from './tools.js';

export interface Puzzle {
  readonly ending: Ending;
  readonly level: number;
  /** The picks of its solution, on both sides, and the bits of luck that blind play would need. */
  readonly difficulty: number;
}

interface Level {
  /** How the quickest win goes: within the round without a swap or with one, or in a second round. */
  readonly win: 'plain' | 'swap' | 'twoRounds';
  /** From the least to the most. */
  readonly pairs: readonly [number, number];
  readonly difficulty: readonly [number, number];
}

/** From Monday to Sunday. */
const LEVELS: readonly Level[] = [
  { win: 'plain', pairs: [6, 11], difficulty: [0, 16] },
  { win: 'swap', pairs: [5, 7], difficulty: [0, 17] },
  { win: 'swap', pairs: [6, 8], difficulty: [15.5, 18.5] },
  { win: 'swap', pairs: [7, 8], difficulty: [17, 30] },
  { win: 'twoRounds', pairs: [5, 7], difficulty: [18, 23] },
  { win: 'twoRounds', pairs: [5, 7], difficulty: [19, 26] },
  { win: 'twoRounds', pairs: [5, 7], difficulty: [23, 40] },
];

/** Small enough to read at a glance, and to leave only fifteen swaps. */
const SIDE = 6;
const STARS = { least: 10, most: 20 };
const PICKS_A_ROUND = 3;
/** What is dearer to prove would be slow to defend, and too much for a person. */
const WORK = { lead: 12, habits: 30, difficulty: 100 };
/** The stars of a round in which every pick takes one. */
const LEAST_FINISH = 3;

function boardOf({ rows, origins, stars }: Position): Board {
  return new Board(
    rows.map((_, y) =>
      rows[origins[y]!]!.replace(/./g, (letter, x: number) =>
        (stars[y]! >> x) & 1 ? letter : EMPTY,
      ),
    ),
  );
}

/** The late positions of a seeded duel, in which half the picks are the longest and the rest are any. */
function latePositions(seed: number, { pairs: [least, most] }: Level): StarsState[] {
  const rows = randomRows(seededRandom(seed), SIDE, SIDE);
  const start = newStarsState({ ...CLASSIC_SETUP, mode: CHALLENGE_MODE, rows });
  const [position, dice] = [new Position(problemOf(start)), new Dice(seed)];
  const greedy = new Greedy(position, dice);
  const found: StarsState[] = [];
  for (let ply = 0; !position.isOver(ply) && position.starCount >= STARS.least; ply++) {
    const { starCount, touchingPairs } = position;
    if (ply % 2 === 0 && starCount <= STARS.most && touchingPairs >= least && touchingPairs <= most)
      found.push({ ...start, board: boardOf(position), round: 2, slot: 0 });
    const any = movesAt(position, ply, 1, false);
    const move = dice.below(2)
      ? any[dice.below(any.length)]!
      : greedy.bestMove(position.turns[ply]!);
    position.play(move);
  }
  return found;
}

/** With the stars that have gone shared out so that the mover is this far behind. */
function behindBy(stars: number, state: StarsState): StarsState {
  const sith = Math.max(0, (SIDE * SIDE - state.board.starCount - stars) >> 1);
  return { ...state, scores: { sith, jedi: sith + stars } };
}

/** As far behind as the mover can be and still win in the way that the level asks for. */
function withLeastLead(state: StarsState, { win }: Level): StarsState | undefined {
  const prover = new Prover(WORK.lead);
  if (win === 'plain') {
    let won: StarsState | undefined;
    for (let stars = 1; prover.finish(behindBy(stars, state), false); stars++)
      won = behindBy(stars, state);
    return won;
  }
  // A second round is seldom better than a finish, and this is far cheaper to find out.
  if (!prover.finish(behindBy(LEAST_FINISH, state), true) !== (win === 'twoRounds'))
    return undefined;
  const stars = prover.margin(state, win === 'swap' ? LEAST_FINISH + 2 : 1)?.stars;
  if (stars === undefined) return undefined;
  // A level score wins only for whoever picks last.
  return [stars, stars - 1]
    .map((behind) => behindBy(behind, state))
    .find((one) => new Prover(WORK.lead).winner(one) === state.team);
}

function hasQuickestWin(state: StarsState, { win }: Level): boolean {
  const finishes = (swaps: boolean): boolean => !!new Prover(WORK.habits).finish(state, swaps);
  return win === (finishes(false) ? 'plain' : finishes(true) ? 'swap' : 'twoRounds');
}

/** Undefined unless the solution takes two rounds at most, and is all on the buttons. */
function difficultyOf(start: StarsState): number | undefined {
  const line = solve(endingAt(start));
  if (line.length > 3 * PICKS_A_ROUND) return undefined;

  const prover = new Prover(WORK.difficulty);
  let odds = 1;
  for (const [index, played] of line.entries()) {
    const state = afterPlays(start, line.slice(0, index));
    if (state.team !== start.team) continue;
    const plays = [...numberedPlays(state)];
    const wins = plays.filter((play) => prover.winner(afterPlays(state, [play])) === start.team);
    const nameOf = (play: Play): string => JSON.stringify(movesOf(play));
    if (prover.isSpent || !wins.map(nameOf).includes(nameOf(played))) return undefined;
    odds *= plays.length / wins.length;
  }
  return line.length + Math.log2(odds);
}

/** The first ending that suits a level, of those that a seed leads to. Only counted work decides. */
export function makePuzzle({ seed, level }: { seed: number; level: number }): Puzzle {
  forgetSearches();
  const [random, wanted] = [seededRandom(seed), LEVELS[level]!];
  const [least, most] = wanted.difficulty;
  for (;;) {
    for (const late of latePositions(Math.floor(random() * 2 ** 32), wanted)) {
      const state = withLeastLead(late, wanted);
      if (
        !state ||
        !hasQuickestWin(state, wanted) ||
        !defeatsHabits(state, new Prover(WORK.habits))
      )
        continue;
      const difficulty = difficultyOf(state);
      if (difficulty !== undefined && difficulty >= least && difficulty < most)
        return { ending: endingAt(state), level, difficulty };
    }
  }
}
