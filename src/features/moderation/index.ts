import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { CONFIRM, endSeasonNow, refundNow, voidGameNow } from './acts.js';
import { BAR_RECORD, barSurface } from './bars.js';
import { resetGame } from './hosts.js';
import { ACTS_RECORD, LOG_PAGE, logPage } from './log.js';
import { forModerators } from './moderators.js';
import { GAMES_PAGE, overview } from './overview.js';
import { VOIDING_RECORD, voidingSurface } from './voiding.js';

export const moderation: Feature = {
  records: [BAR_RECORD, VOIDING_RECORD, ACTS_RECORD],
  surfaces: [barSurface, voidingSurface],
  controls: [
    defineControl(CONFIRM.void, forModerators(voidGameNow)),
    defineControl(CONFIRM.refund, forModerators(refundNow)),
    defineControl(CONFIRM.season, forModerators(endSeasonNow)),
    defineControl(
      LOG_PAGE,
      forModerators((request, services, [page]) => logPage(request, services, page)),
    ),
    defineControl(
      GAMES_PAGE,
      forModerators((request, services, [userId, page]) =>
        overview(request, services, userId || undefined, page),
      ),
    ),
    defineControl(TABLE_IDS.reset, (request, services, [id]) =>
      resetGame(request, services, { id }),
    ),
  ],
};
