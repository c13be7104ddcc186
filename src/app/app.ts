import { tableCommands } from '../../commands/index.js';
import { arena } from '../features/arena/index.js';
import { challenges } from '../features/challenges/index.js';
import { describe } from '../features/describe/index.js';
import { history } from '../features/history/index.js';
import { privacy } from '../features/privacy/index.js';
import { puzzle } from '../games/stars/puzzle/index.js';
import { ratings } from '../features/ratings/index.js';
import { review } from '../games/stars/review/index.js';
import { settings, settingsSource } from '../features/settings/index.js';
import { ring } from '../games/ring/index.js';
import { stars } from '../games/stars/index.js';
import type { App, GameModule } from '../handlers/feature.js';

// The only file that lists games and features.

export const GAMES: readonly GameModule[] = [stars, ring];

export function createApp(games: readonly GameModule[] = GAMES): App {
  return {
    games: games.map(({ game }) => game),
    features: [
      tableCommands(games),
      ...games,
      challenges(games),
      review,
      history,
      ratings,
      arena,
      puzzle,
      describe,
      privacy,
      settings,
    ],
    settings: settingsSource,
  };
}
