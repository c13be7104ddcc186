import { commandsFor } from '../../commands/index.js';
import { arena } from '../features/arena/index.js';
import { challenges } from '../features/challenges/index.js';
import { helpControl } from '../features/help/pages.js';
import { history } from '../features/history/index.js';
import { links } from '../features/links/index.js';
import { barsSource } from '../features/moderation/bars.js';
import { moderation } from '../features/moderation/index.js';
import { privacy } from '../features/privacy/index.js';
import { ratings, ratingsSource } from '../features/ratings/index.js';
import { SETTINGS_RECORD, settingsSource } from '../features/settings/record.js';
import { sharing } from '../features/sharing/index.js';
import { ring } from '../games/ring/index.js';
import { exercises } from '../games/stars/exercises/index.js';
import { stars } from '../games/stars/index.js';
import { review } from '../games/stars/review/index.js';
import type { Command } from '../handlers/define.js';
import type { App, GameModule } from '../handlers/feature.js';
import { TABLE_CONTROLS } from '../handlers/tables/controls.js';
import { spareThreadsSurface, THREADS_RECORD } from '../handlers/tables/spare-threads.js';

// The only file that lists games and features.

export const GAMES: readonly GameModule[] = [stars, ring];

export function createApp(
  games: readonly GameModule[] = GAMES,
  moreCommands: readonly Command[] = [],
): App {
  return {
    games: games.map(({ game }) => game),
    commands: [...commandsFor(games), ...moreCommands],
    // When a game finishes, its ratings come last, since they are the receipt for the rest.
    features: [
      { controls: [...TABLE_CONTROLS, helpControl] },
      { records: [THREADS_RECORD], surfaces: [spareThreadsSurface] },
      ...games,
      challenges,
      review,
      history,
      arena,
      ratings,
      exercises,
      sharing,
      links,
      moderation,
      privacy,
      { records: [SETTINGS_RECORD] },
    ],
    settings: settingsSource,
    ratings: ratingsSource,
    bars: barsSource,
  };
}
