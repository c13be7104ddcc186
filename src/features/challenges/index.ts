import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { DEFAULT_LEVEL } from '../../tables/seats/automatic.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { answerControl } from './answers.js';
import { askForGame } from './ask.js';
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
    defineControl(TABLE_IDS.playComputer, (request, services, [game]) =>
      askForGame(request, services, { game, level: DEFAULT_LEVEL }, true),
    ),
  ],
};
