import { buttonRow, isWords, mapBlocks } from '../../../chat/message.js';
import { refusal } from '../../../chat/refusal.js';
import { privately, replacing } from '../../../chat/reply.js';
import type { Origin } from '../../../chat/request.js';
import { inWords } from '../../../chat/screen-reader.js';
import { defineShare } from '../../../features/sharing/share.js';
import { type Control, defineControl } from '../../../handlers/define.js';
import type { Feature } from '../../../handlers/feature.js';
import type { Services } from '../../../handlers/services.js';
import { stateOf } from '../../../tables/state.js';
import { say } from '../../../text/words.js';
import { playControls } from '../play-controls.js';
import { tryItId } from '../review/mistake.js';
import { STARS_IDS } from '../view/control-ids.js';
import { pickerTitle } from '../view/words.js';
import { EXERCISE_IDS } from './control-ids.js';
import { DAILY_RECORD } from './daily-record.js';
import { dailySurface } from './daily.js';
import { asTable, isSettled } from './exercise.js';
import { openLesson, openMistake, openPractice, openPuzzle, sweepTries } from './open.js';
import { MovedOn, playExercise, requireExercise, requireLive, triesOf, tryAgain } from './play.js';
import { type Exercise, TRY_RECORD } from './record.js';
import { enterDay } from './results.js';
import { prepareDays } from './searches.js';
import { showExercise, showSolution } from './show.js';
import { correction, KEYPAD, sharedPuzzle } from './view.js';

async function find(id: string, origin: Origin, services: Services): Promise<Exercise> {
  return requireExercise(await triesOf(origin, services), { id }, services.clock.now());
}

const share = defineShare(EXERCISE_IDS.share, async (request, services, [id]) => {
  const exercise = await find(id, request, services);
  if (exercise.kind !== 'daily' || !isSettled(exercise)) throw refusal('exercise.closed');
  return sharedPuzzle(exercise, await enterDay(exercise, request, services));
});

/** Sharing takes away the private message, so the result is given back, without that button. */
const shareAndKeep = defineControl(EXERCISE_IDS.share, async (request, services, [id]) => {
  const result = await showExercise(await find(id, request, services), request, services);
  const note = mapBlocks(result, (block) =>
    block && !isWords(block) && block.kind === 'buttons'
      ? buttonRow(...block.buttons.filter((button) => button.id !== EXERCISE_IDS.share(id)))
      : block,
  );
  return {
    ...(await share.run(request, services, [id])),
    note,
    inWords: async () => inWords(note),
  };
});

/** A message that has fallen behind plays nothing, and shows the exercise as it stands. */
function catchingUp({ id, run }: Control): Control {
  return {
    id,
    run: (request, services, args) =>
      run(request, services, args).catch(async (error: unknown) => {
        if (!(error instanceof MovedOn)) throw error;
        return replacing(await showExercise(error.exercise, request, services, error.reason));
      }),
  };
}

export const exercises: Feature = {
  records: [TRY_RECORD, DAILY_RECORD],
  surfaces: [dailySurface],
  sweep: async (services) => prepareDays(await sweepTries(services), services),
  controls: [
    ...playControls({
      ...KEYPAD,
      seatName: (table) => say('exercise.seat', { picker: pickerTitle(stateOf(table)) }),
      load: async (request, services, stamp) =>
        asTable(
          requireLive(await triesOf(request, services), stamp, services.clock.now()),
          request,
        ),
      async play(request, services, moves, stamp) {
        const { exercise, wrong } = await playExercise(request, services, moves, stamp);
        const note = wrong && correction(asTable(wrong, request), wrong);
        return replacing(await showExercise(exercise, request, services, note));
      },
    }),
    defineControl(EXERCISE_IDS.show, async (request, services, [id]) =>
      replacing(await showExercise(await find(id, request, services), request, services)),
    ),
    defineControl(EXERCISE_IDS.again, async (request, services, [id, position]) =>
      replacing(
        await showExercise(await tryAgain(request, services, { id, position }), request, services),
      ),
    ),
    defineControl(EXERCISE_IDS.solution, async (request, services, [id, step]) =>
      replacing(await showSolution(await find(id, request, services), step, request, services)),
    ),
    defineControl(STARS_IDS.learn, async (request, services, [lesson]) =>
      replacing(await showExercise(await openLesson(request, services, lesson), request, services)),
    ),
    // These three get a message of their own, so that the result or the review stays in view.
    defineControl(EXERCISE_IDS.today, async (request, services) =>
      privately(await showExercise(await openPuzzle(request, services), request, services)),
    ),
    defineControl(EXERCISE_IDS.another, async (request, services) =>
      privately(await showExercise(await openPractice(request, services), request, services)),
    ),
    defineControl(tryItId, async (request, services, [table, move]) =>
      privately(
        await showExercise(await openMistake(request, services, table, move), request, services),
      ),
    ),
    shareAndKeep,
  ].map(catchingUp),
};
