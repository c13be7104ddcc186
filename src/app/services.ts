import type { Log } from '../config/log.js';
import type { Random } from '../games/random.js';
import type { Clock } from '../ports/clock.js';
import type { Collection } from '../ports/storage.js';
import type { Shelves } from '../records/shelves.js';
import type { ServerSettings } from '../sessions/server-settings.js';
import type { Sessions } from '../sessions/sessions.js';
import type { Rations } from './rations.js';
import type { Styles } from './styles.js';
import type { Workers } from './workers.js';

/** What handlers work with. */
export interface Services {
  readonly sessions: Sessions;
  readonly settings: Collection<ServerSettings>;
  readonly styles: Styles;
  readonly shelves: Shelves;
  readonly workers: Workers;
  readonly rations: Rations;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
}
