import type { Style } from '../chat/message.js';
import type { Poster } from '../chat/poster.js';
import type { Log } from '../config/log.js';
import type { Random } from '../games/random.js';
import type { Clock } from '../tasks/clock.js';
import type { Workers } from '../tasks/workers.js';
import type { Tables } from '../tables/door.js';
import type { Language } from '../text/languages.js';
import type { Deliveries } from '../delivery/deliveries.js';
import type { App } from './feature.js';
import type { Newcomers } from './newcomers.js';
import type { RateLimiter } from './rate-limiter.js';
import type { Records } from '../records/records.js';
import type { Timers } from '../tasks/timers.js';

/** What a scope's admins have chosen. */
export interface Settings {
  readonly hostRole?: string;
  /** Each side's usual role: the one chosen, or else one of that name. */
  readonly teamRoles: readonly { readonly id?: string; readonly name: string }[];
  /** False keeps `/play` to hosts. */
  readonly challenges?: boolean;
  readonly dailyChannel?: string;
  readonly language?: Language;
  readonly clock?: number;
  readonly style?: Style;
  /** The usual mode, for a game that has modes. */
  readonly mode?: string;
}

export interface SettingsSource {
  read(scopeId: string): Promise<Settings>;
  /** As `read`, but up to a minute old, so that a move needn't wait for the store. */
  recent(scopeId: string): Promise<Settings>;
  /** Call after a change, so that `recent` sees it. */
  changed(scopeId: string): void;
}

/** What handlers work with. */
export interface Services {
  readonly app: App;
  readonly tables: Tables;
  readonly deliveries: Deliveries;
  readonly poster: Poster;
  readonly records: Records;
  readonly settings: SettingsSource;
  readonly workers: Workers;
  readonly newcomers: Newcomers;
  readonly rateLimiter: RateLimiter;
  readonly timers: Timers;
  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
}
