import { menuControls } from '../../play/stars/controls.js';
import { pickerTitle } from '../../play/stars/words.js';
import { defineCommand } from '../../runtime/handlers.js';
import type { Feature } from '../../runtime/modules.js';
import { stateOf } from '../../tables/replay.js';
import { say } from '../../text/words.js';
import { openPuzzle, playPuzzle, showPuzzle } from './attempt.js';
import { refuseCopyOfPuzzle } from './today.js';
import { sweepTries, TRY_RECORD } from './tries.js';
import { PUZZLE_IDS } from './view.js';

export const puzzle: Feature = {
  vetHelp: refuseCopyOfPuzzle,
  records: [TRY_RECORD],
  sweep: sweepTries,
  commands: [
    defineCommand({
      name: 'puzzle',
      description: say('command.puzzle'),
      run: async (request, services) => ({ private: await showPuzzle(request, services) }),
    }),
  ],

  controls: menuControls({
    ids: PUZZLE_IDS,
    seatName: (table) => say('puzzle.seat', { picker: pickerTitle(stateOf(table)) }),
    load: openPuzzle,
    play: async (...args) => ({ private: await playPuzzle(...args), replaces: true }),
  }),
};
