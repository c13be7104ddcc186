import {
  type Block,
  type Button,
  buttonRow,
  type Message,
  message,
  type Style,
} from '../../../chat/message.js';
import { replay, stateOf } from '../../../tables/state.js';
import { DAY } from '../../../tasks/clock.js';
import { bold, countdown, smallPrint } from '../../../text/markdown.js';
import {
  dateWords,
  lines,
  type Maybe,
  say,
  sentences,
  separated,
  type Words,
} from '../../../text/words.js';
import { movesOf, type Play } from '../engine/problem.js';
import { ENDING_NUMBERS } from '../rules/ending.js';
import { leaderOf, maySwap } from '../rules/game.js';
import { opponentOf } from '../rules/pickers.js';
import type { StarsTable } from '../table.js';
import { gridOf, gridOfPlay, gridWithNumbers } from '../view/grid.js';
import { type Keypad, numberedBoard } from '../view/numbers.js';
import { playMenus } from '../view/pick-menus.js';
import { pickCount, pickReach } from '../view/pictured.js';
import { runsTaken } from '../view/runs.js';
import { EXERCISE_IDS, TODAY_BUTTON } from './control-ids.js';
import { outcomeOf, TRIES } from './exercise.js';
import { LESSONS } from './lessons.js';
import type { Exercise } from './record.js';
import { PUZZLE_LEVELS } from './searches.js';

function scoreLine(table: StarsTable): Words {
  const [{ scores }, { team }] = [stateOf(table), table.game.start(table.setup)];
  return say('exercise.score', { you: scores[team], computer: scores[opponentOf(team)] });
}

function standing(table: StarsTable): Words {
  return separated([scoreLine(table), pickCount(stateOf(table))], ' · ');
}

export const KEYPAD: Keypad = {
  ...ENDING_NUMBERS,
  ids: EXERCISE_IDS,
  back: ({ id }) => ({ id: EXERCISE_IDS.show(id), label: say('button.back') }),
  standing,
};

export function dateOf(day: number): Words {
  return dateWords(day * DAY, 'day');
}

function title({ kind, number }: Exercise): Words {
  switch (kind) {
    case 'daily':
      return say('puzzle.heading', { date: dateOf(number) });
    case 'practice':
      return say('puzzle.practice', { level: number + 1, levels: PUZZLE_LEVELS });
    case 'lesson':
      return say('learn.heading', { lesson: number + 1, lessons: LESSONS.length });
    case 'mistake':
      return bold(say('review.button.try'));
  }
}

function heading(exercise: Exercise): Words {
  const { kind, tries, wasSolved } = exercise;
  const isLimited = (kind === 'daily' || kind === 'practice') && !wasSolved;
  return separated(
    [title(exercise), isLimited && say('puzzle.try', { number: tries, tries: TRIES })],
    ' · ',
  );
}

function lessonWords({ number }: Exercise, part: 'text' | 'why'): Maybe<Words> {
  const lesson = LESSONS[number];
  return lesson && say(`learn.${lesson.name}.${part}`);
}

/** What the last to pick has taken in that round. A lesson leaves that to its picture, to be quick to read. */
function lastRound(table: StarsTable, { ending, kind }: Exercise, style: Style): Maybe<Words> {
  if (kind === 'lesson' && style === 'picture') return undefined;
  const { steps } = replay(table);
  const round = steps.filter(({ before }) => before.round === steps.at(-1)?.before.round);
  const start = round[0]?.before;
  if (!start) return undefined;
  const runs = runsTaken(
    start,
    round.map(({ entry }) => entry),
  );
  return say(start.team === ending.team ? 'exercise.youTook' : 'exercise.computerTook', { runs });
}

/** The pick that lost the win, with any swap before it, and which of the person's picks it was. */
function slipOf(
  table: StarsTable,
  { slip, ending }: Exercise,
): { runs: Words; number: number } | undefined {
  if (slip === undefined) return undefined;
  const steps = replay(table).steps.slice(0, slip + 1);
  const turn = steps.slice(steps.at(-1)?.before.hasSwapped ? -2 : -1);
  const picks = steps.filter(
    ({ before, entry }) => before.team === ending.team && !('swap' in entry),
  );
  return {
    runs: runsTaken(
      turn[0]!.before,
      turn.map(({ entry }) => entry),
    ),
    number: picks.length,
  };
}

/** Why a try at a lesson was taken back. */
export function correction(table: StarsTable, wrong: Exercise): Words {
  const runs = slipOf(table, wrong)?.runs ?? '';
  return sentences(say('learn.wrong', { runs }), lessonWords(wrong, 'why'));
}

export function nextPuzzle({ kind, number }: Exercise): Maybe<Words> {
  return kind === 'daily' && say('puzzle.next', { when: countdown((number + 1) * DAY) });
}

/** What a try that is under way is about, and what has just happened in it. */
export function taskLines(
  table: StarsTable,
  exercise: Exercise,
  style: Style,
  note?: Words,
): Maybe<Words>[] {
  const { kind, moves } = exercise;
  return [
    heading(exercise),
    kind === 'lesson' ? lessonWords(exercise, 'text') : moves.length === 0 && say('exercise.task'),
    note ?? lastRound(table, exercise, style),
  ];
}

/** An exercise whose try is under way. */
export function boardMessage(
  table: StarsTable,
  exercise: Exercise,
  style: Style,
  note?: Words,
): Message {
  const [{ kind, number, moves }, state] = [exercise, stateOf(table)];
  const board = style === 'picture' && numberedBoard(table, KEYPAD);

  const footnote =
    kind === 'lesson'
      ? number === 0 && say(board ? 'learn.useNumbers' : 'learn.useMenus')
      : kind !== 'mistake' &&
        moves.length === 0 &&
        sentences(say('puzzle.pickers'), nextPuzzle(exercise));
  return {
    blocks: [
      board ? board.grid : gridOf(table, style),
      ...taskLines(table, exercise, style, note),
      standing(table),
      separated([pickReach(state), maySwap(state) && say('exercise.maySwap')], ' · '),
      footnote && smallPrint(footnote),
      ...(board ? [...board.numbers, buttonRow(...board.buttons)] : playMenus(table, EXERCISE_IDS)),
    ],
    inText: () => boardMessage(table, exercise, 'plain', note),
  };
}

/** How a try ended. */
export function resultBlocks(table: StarsTable, exercise: Exercise, style: Style): Maybe<Block>[] {
  const [state, slip] = [stateOf(table), slipOf(table, exercise)];
  if (!state.over) return [heading(exercise), say('exercise.solved')];
  return [
    style === 'picture' ? gridWithNumbers(table, []) : gridOf(table, style),
    heading(exercise),
    lastRound(table, exercise, style),
    scoreLine(table),
    sentences(
      say(outcomeOf(exercise) === 'solved' ? 'exercise.solved' : 'exercise.failed'),
      !leaderOf(state) && say('exercise.tieBreak'),
      slip && say('exercise.slip', slip),
    ),
  ];
}

export function solutionButton({ id }: Exercise): Button {
  return { id: EXERCISE_IDS.solution(id, 0, 0), label: say('exercise.button.solution') };
}

/** One turn of a solution. `tableAfter` gives the exercise with some of its turns played. */
export function solutionStep(
  exercise: Exercise,
  line: readonly Play[],
  wanted: number,
  tableAfter: (plays: readonly Play[]) => StarsTable,
  style: Style,
): Message {
  const step = Math.min(Math.max(0, wanted), line.length - 1);
  const [before, after] = [tableAfter(line.slice(0, step)), tableAfter(line.slice(0, step + 1))];
  const [play, state, end] = [line[step]!, stateOf(before), stateOf(after)];
  const runs = runsTaken(state, movesOf(play));
  const to = (name: 'back' | 'next', by: number): Button => ({
    id: EXERCISE_IDS.solution(exercise.id, step + by, by),
    label: say(`button.${name}`),
    disabled: !line[step + by],
  });
  return message(
    gridOfPlay(before, play, style),
    say('exercise.step', { step: step + 1, steps: line.length }),
    say(state.team === exercise.ending.team ? 'exercise.youTake' : 'exercise.computerTakes', {
      runs,
    }),
    scoreLine(after),
    end.over && sentences(say('exercise.youWin'), !leaderOf(end) && say('exercise.tieBreak')),
    buttonRow(to('back', -1), to('next', 1), {
      id: EXERCISE_IDS.show(exercise.id),
      label: say('exercise.button.result'),
    }),
  );
}

/** Only the tries and the streak. */
export function sharedPuzzle(exercise: Exercise, days: number): Block[] {
  const [{ number, tries }, isSolved] = [exercise, outcomeOf(exercise) === 'solved'];
  const marks = '❌'.repeat(tries - Number(isSolved)) + (isSolved ? '⭐' : '');
  return [
    lines(
      say('puzzle.heading', { date: dateOf(number) }),
      marks,
      isSolved
        ? sentences(say('puzzle.sharedSolved', { tries }), say('puzzle.streak', { days }))
        : say('puzzle.sharedFailed'),
    ),
    buttonRow(TODAY_BUTTON),
  ];
}
