import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { answerControl } from './answers.js';
import { askForGame } from './ask.js';
import { firstLevelFor } from './ladder.js';
import { LIST_CONTROLS } from './list.js';
import { CHALLENGE_LIST_RECORD, CHALLENGE_RECORD } from './record.js';
import { REMATCH_CONTROLS, seriesExtra } from './rematch.js';
import { challengeSurface } from './surface.js';

export const challenges: Feature = {
  records: [CHALLENGE_RECORD, CHALLENGE_LIST_RECORD],
  surfaces: [challengeSurface],
  resultExtra: async (table) => seriesExtra(table),
  controls: [
    answerControl,
    ...REMATCH_CONTROLS,
    ...LIST_CONTROLS,
    defineControl(TABLE_IDS.playComputer, async (request, services, [game]) =>
      askForGame(request, services, { game, level: await firstLevelFor(request, services) }, true),
    ),
  ],
};
