import { privately, replacing } from '../../../chat/reply.js';
import { defineShare } from '../../../features/sharing/share.js';
import { defineControl } from '../../../handlers/define.js';
import type { Feature } from '../../../handlers/feature.js';
import { stateOf } from '../../../tables/state.js';
import { say } from '../../../text/words.js';
import { menuControls } from '../play-controls.js';
import { pickerTitle } from '../view/words.js';
import { openPuzzle, playPuzzle, sharePuzzle, showPuzzle } from './attempt.js';
import { DAILY_RECORD } from './daily-record.js';
import { dailySurface } from './daily.js';
import { sweepTries, TRY_RECORD } from './tries.js';
import { PUZZLE_IDS, SHARE_PUZZLE, TRY_PUZZLE } from './view.js';

export const puzzle: Feature = {
  records: [TRY_RECORD, DAILY_RECORD],
  surfaces: [dailySurface],
  sweep: sweepTries,

  controls: [
    defineControl(TRY_PUZZLE, async (request, services) =>
      privately(await showPuzzle(request, services)),
    ),
    defineShare(SHARE_PUZZLE, (request, services, [day]) => sharePuzzle(request, services, day)),
    ...menuControls({
      ids: PUZZLE_IDS,
      seatName: (table) => say('puzzle.seat', { picker: pickerTitle(stateOf(table)) }),
      load: (request, services, { id }) => openPuzzle(request, services, id),
      play: async (...args) => replacing(await playPuzzle(...args)),
    }),
  ],
};
