import { menuControls } from '../controls.js';
import { pickerTitle } from '../view/words.js';
import { defineCommand, defineControl } from '../../../handlers/define.js';
import type { Feature } from '../../../handlers/feature.js';
import { defineShare } from '../../../features/sharing/share.js';
import { stateOf } from '../../../tables/replay.js';
import { say } from '../../../text/words.js';
import { openPuzzle, playPuzzle, sharePuzzle, showPuzzle } from './attempt.js';
import { DAILY_RECORD } from './daily-record.js';
import { chooseDailyChannel, postDaily } from './daily.js';
import { refuseCopyOfPuzzle } from './today.js';
import { sweepTries, TRY_RECORD } from './tries.js';
import { PUZZLE_IDS, SHARE_PUZZLE, TRY_PUZZLE } from './view.js';

export const puzzle: Feature = {
  vetHelp: refuseCopyOfPuzzle,
  records: [TRY_RECORD, DAILY_RECORD],
  wake: postDaily,
  onSettings: chooseDailyChannel,
  sweep: sweepTries,
  commands: [
    defineCommand({
      name: 'puzzle',
      description: say('command.puzzle'),
      run: async (request, services) => ({ private: await showPuzzle(request, services) }),
    }),
  ],

  controls: [
    defineControl(TRY_PUZZLE, async (request, services) => ({
      private: await showPuzzle(request, services),
    })),
    defineShare(SHARE_PUZZLE, (request, services, [day]) => sharePuzzle(request, services, day)),
    ...menuControls({
      ids: PUZZLE_IDS,
      seatName: (table) => say('puzzle.seat', { picker: pickerTitle(stateOf(table)) }),
      load: openPuzzle,
      play: async (...args) => ({ private: await playPuzzle(...args), replaces: true }),
    }),
  ],
};
