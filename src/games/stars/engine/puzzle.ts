import { seededRandom } from '../../random.js';
import { Board, EMPTY } from '../rules/board.js';
import { type Ending, endingAt } from '../rules/ending.js';
import { CLASSIC_SETUP, newStarsState, type StarsState } from '../rules/game.js';
import { CHALLENGE_MODE } from '../rules/modes.js';
import { randomRows } from '../rules/random-board.js';
import { numberedPlays, solve } from './defence.js';
import { Greedy } from './greedy.js';
import { defeatsHabits } from './habits.js';
import { type Idea, shows } from './ideas.js';
import { movesOf, type Play, problemOf } from './problem.js';
import { afterPlays, movesAt, Prover } from './prover.js';
import { Dice } from './search/dice.js';
import { Position } from './search/position.js';
import { loosened, type Theme, themeOf } from './themes.js';
import { forgetSearches } from './tools.js';

export interface Puzzle {
  readonly ending: Ending;
  readonly level: number;
  /** The picks of its solution, on both sides, and the bits of luck that blind play would need. */
  readonly difficulty: number;
  readonly theme: Theme;
}

export interface Order {
  readonly seed: number;
  readonly level: number;
  readonly isPractice?: boolean;
}

/** About 20 units of work each, so that a defence never waits long for one. */
const DUELS_A_BATCH = { plain: 100, swap: 25, twoRounds: 12 };
/** After so many a rare theme is loosened, and sooner where somebody may be waiting. */
const BATCHES_FOR_A_THEME = { daily: 200, practice: 20 };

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
function latePositions(seed: number, { pairs: [least, most] }: Theme): StarsState[] {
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

/** As far behind as the mover can be and still win in the way that the theme asks for. */
function withLeastLead(state: StarsState, { win }: Theme): StarsState | undefined {
  const prover = new Prover(WORK.lead);
  if (win !== 'twoRounds') {
    let won: StarsState | undefined;
    for (let stars = LEAST_FINISH; prover.finish(behindBy(stars, state), win === 'swap'); stars++)
      won = behindBy(stars, state);
    return won;
  }
  // A second round is seldom better than a finish, and this is far cheaper to find out.
  if (prover.finish(behindBy(LEAST_FINISH, state), true)) return undefined;
  const stars = prover.margin(state, 1)?.stars;
  if (stars === undefined) return undefined;
  // A level score wins only for whoever picks last.
  return [stars, stars - 1]
    .map((behind) => behindBy(behind, state))
    .find((one) => new Prover(WORK.lead).winner(one) === state.team);
}

/** For each turn of the first round, whether it has the idea. */
function turnsWith(idea: Idea, start: StarsState, line: readonly Play[]): boolean[] {
  return line
    .slice(0, PICKS_A_ROUND)
    .map((play, index) => shows(idea, afterPlays(start, line.slice(0, index)), play));
}

/** A cheap first look: the quickest win is of the right kind, and if it is a finish, it has the idea. */
function maySuit(state: StarsState, { win, idea }: Theme): boolean {
  const plain = new Prover(WORK.habits).finish(state, false);
  const line = plain ?? new Prover(WORK.habits).finish(state, true);
  if (win !== (plain ? 'plain' : line ? 'swap' : 'twoRounds')) return false;
  return !line || !idea || turnsWith(idea, state, line).includes(true);
}

/** Undefined unless the solution takes two rounds at most, is all on the buttons, and needs the idea. */
function difficultyOf(start: StarsState, { idea }: Theme): number | undefined {
  const line = solve(endingAt(start));
  if (line.length > 3 * PICKS_A_ROUND) return undefined;
  // It is the easiest trap to come by, and would be in half of Mondays.
  if (idea !== 'patience' && shows('patience', start, line[0]!)) return undefined;
  const hasIdea = idea ? turnsWith(idea, start, line) : [];
  if (idea && !hasIdea.includes(true)) return undefined;

  const prover = new Prover(WORK.difficulty);
  let [odds, needsIdea] = [1, !idea];
  for (const [index, played] of line.entries()) {
    const state = afterPlays(start, line.slice(0, index));
    if (state.team !== start.team) continue;
    const plays = [...numberedPlays(state)];
    const wins = plays.filter((play) => prover.winner(afterPlays(state, [play])) === start.team);
    const nameOf = (play: Play): string => JSON.stringify(movesOf(play));
    if (prover.isSpent || !wins.map(nameOf).includes(nameOf(played))) return undefined;
    odds *= plays.length / wins.length;
    if (idea && hasIdea[index]) needsIdea ||= wins.every((play) => shows(idea, state, play));
  }
  return needsIdea ? line.length + Math.log2(odds) : undefined;
}

/** The first ending that suits, in one batch of the duels that a seed leads to. Only counted work decides. */
export function searchForPuzzle(order: Order & { batch: number }): Puzzle | undefined {
  const { seed, level, isPractice, batch } = order;
  forgetSearches();
  const theme = themeOf(seed, level);
  const isLong = batch >= BATCHES_FOR_A_THEME[isPractice ? 'practice' : 'daily'];
  const wanted = isLong ? loosened(theme) : theme;
  const [[least, most], duels] = [wanted.difficulty, DUELS_A_BATCH[wanted.win]];
  const first = Math.floor(seededRandom(seed)() * 2 ** 31) + batch * duels;
  for (let duel = first; duel < first + duels; duel++) {
    for (const late of latePositions(duel, wanted)) {
      const state = withLeastLead(late, wanted);
      if (!state || !maySuit(state, wanted) || !defeatsHabits(state, new Prover(WORK.habits)))
        continue;
      const difficulty = difficultyOf(state, wanted);
      if (difficulty !== undefined && difficulty >= least && difficulty < most)
        return { ending: endingAt(state), level, difficulty, theme: wanted };
    }
  }
  return undefined;
}
