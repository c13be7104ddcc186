import {
  type Button,
  buttonRow,
  message,
  type Message,
  type Style,
  withLastButton,
} from '../../../chat/message.js';
import { refusal } from '../../../chat/refusal.js';
import type { Origin } from '../../../chat/request.js';
import { mayPlayHere } from '../../../features/help/pages.js';
import { shareButton } from '../../../features/sharing/share.js';
import { exerciseSubject, openBoardButton } from '../../../handlers/open-board.js';
import type { Services } from '../../../handlers/services.js';
import { styleOf } from '../../../handlers/tables/show.js';
import { TABLE_IDS } from '../../../tables/view/control-ids.js';
import { compact, type Maybe, say, sentences, type Words } from '../../../text/words.js';
import { movesOf, type Play } from '../engine/problem.js';
import { STARS } from '../game.js';
import type { StarsTable } from '../table.js';
import { STARS_IDS } from '../view/control-ids.js';
import { EXERCISE_IDS, TODAY_BUTTON } from './control-ids.js';
import { asTable, isOfEarlierDay, isSettled, mayTryAgain, outcomeOf } from './exercise.js';
import { LESSONS } from './lessons.js';
import type { Exercise } from './record.js';
import { enterDay, enterPractice, practiceLevel } from './results.js';
import { ask, preparePractice } from './searches.js';
import { boardMessage, nextPuzzle, resultBlocks, solutionButton, solutionStep } from './view.js';

/** What each kind of exercise adds to the end of a try. */
interface Sequel {
  readonly words?: Maybe<Words>;
  readonly buttons: readonly Maybe<Button>[];
}

async function afterLesson(
  { number }: Exercise,
  origin: Origin,
  services: Services,
): Promise<Sequel> {
  if (number + 1 < LESSONS.length)
    return {
      buttons: [
        { id: STARS_IDS.learn(number + 1), label: say('learn.button.next'), style: 'primary' },
      ],
    };
  const play: Button = {
    id: TABLE_IDS.playComputer(STARS.name),
    label: say('button.playComputer'),
    style: 'primary',
  };
  return {
    words: say('learn.done'),
    buttons: [(await mayPlayHere(origin, services)) ? play : TODAY_BUTTON],
  };
}

async function anotherButton(
  exercise: Exercise,
  origin: Origin,
  services: Services,
): Promise<Button> {
  preparePractice(await practiceLevel(exercise, origin, services), services);
  return { id: EXERCISE_IDS.another(), label: say('puzzle.button.another') };
}

async function afterDaily(exercise: Exercise, origin: Origin, services: Services): Promise<Sequel> {
  const isLate = isOfEarlierDay(exercise, services.clock.now());
  const [next, today] = [!isLate && nextPuzzle(exercise), isLate && TODAY_BUTTON];
  if (!isSettled(exercise)) return { buttons: [today] };
  const days = await enterDay(exercise, origin, services);
  return {
    words: sentences(say('puzzle.streak', { days }), next),
    buttons: [
      origin.venue.answersPublicly && shareButton(EXERCISE_IDS.share(exercise.id)),
      today || (await anotherButton(exercise, origin, services)),
    ],
  };
}

async function afterPractice(
  exercise: Exercise,
  origin: Origin,
  services: Services,
): Promise<Sequel> {
  await enterPractice(exercise, origin, services);
  return { buttons: [await anotherButton(exercise, origin, services)] };
}

const SEQUELS = {
  lesson: afterLesson,
  daily: afterDaily,
  practice: afterPractice,
  mistake: async (): Promise<Sequel> => ({ buttons: [] }),
};

/** An exercise as it stands. A page draws it for itself, and needs only to be told which. */
export async function showExercise(
  exercise: Exercise,
  origin: Origin,
  services: Services,
  note?: Words,
): Promise<Message> {
  const subject = exerciseSubject(exercise.kind);
  if (origin.isOnPage) return { blocks: [note], opens: subject };
  if (outcomeOf(exercise) !== 'live') return showResult(exercise, origin, services);
  const table = asTable(exercise, origin);
  const style = await styleOf(table, services);
  const board = boardMessage(table, exercise, style, note);
  const hasPage = services.pages.url && style === 'picture' && !origin.wantsWords;
  return hasPage ? withLastButton(board, openBoardButton(subject)) : board;
}

/** A finished try. Looking at it is what enters its result, so none is lost to a crash. */
export async function showResult(
  exercise: Exercise,
  origin: Origin,
  services: Services,
): Promise<Message> {
  const { id, kind, position } = exercise;
  const [table, outcome] = [asTable(exercise, origin), outcomeOf(exercise)];
  const style = await styleOf(table, services);
  const { words, buttons } = await SEQUELS[kind](exercise, origin, services);
  const all = compact<Button>([
    mayTryAgain(exercise, services.clock.now()) && {
      id: EXERCISE_IDS.again(id, position),
      label: say('exercise.button.again'),
      style: 'primary',
    },
    outcome === 'failed' && isSettled(exercise) && solutionButton(exercise),
    ...buttons,
  ]);
  const drawn = (as: Style): Message =>
    message(...resultBlocks(table, exercise, as), words, all.length > 0 && buttonRow(...all));
  return { ...drawn(style), inText: () => drawn('plain') };
}

export async function showSolution(
  exercise: Exercise,
  step: number,
  origin: Origin,
  services: Services,
): Promise<Message> {
  if (!isSettled(exercise)) throw refusal('exercise.closed');
  const tableAfter = (plays: readonly Play[]): StarsTable =>
    asTable({ ...exercise, moves: plays.flatMap(movesOf) }, origin);
  const line = await ask('solve', services, exercise.ending);
  return solutionStep(exercise, line, step, tableAfter, await styleOf(tableAfter([]), services));
}
