import type { Style } from '../chat/message.js';
import type { Poster } from '../chat/poster.js';
import type { Log } from '../config/log.js';
import type { Downtime } from '../delivery/downtime.js';
import type { Reconciler } from '../delivery/reconciler.js';
import type { Level } from '../games/levels.js';
import type { Random } from '../games/random.js';
import type { Indexing } from '../records/indexing.js';
import type { Records } from '../records/records.js';
import type { Tables } from '../tables/door.js';
import type { Clock } from '../tasks/clock.js';
import type { Workers } from '../tasks/workers.js';
import type { Language } from '../text/languages.js';
import type { App } from './feature.js';
import type { OpenPages } from './open-pages.js';
import type { RateLimiter } from './rate-limiter.js';
import type { Newcomers } from './tables/newcomers.js';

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

export interface Ratings {
  /** Whether someone has finished a game. */
  hasPlayed(scopeId: string, userId: string): Promise<boolean>;
  /** The highest of the computer's levels that someone has a counted win over. */
  highestBeaten(scopeId: string, userId: string): Promise<Level | undefined>;
  /** How strong these people are, for making even teams. */
  of(scopeId: string, userIds: readonly string[]): Promise<Record<string, number>>;
}

export interface Bars {
  /** Whether a scope's moderators have barred a person. A move needn't wait for the store to know. */
  has(scopeId: string, userId: string): Promise<boolean>;
  /** Call after a change, so that `has` sees it. */
  changed(scopeId: string, userId: string): void;
}

/** What handlers work with. */
export interface Services {
  readonly app: App;
  readonly tables: Tables;
  readonly reconciler: Reconciler;
  readonly downtime: Downtime;
  readonly poster: Poster;
  readonly records: Records;
  readonly indexing: Indexing;
  readonly settings: SettingsSource;
  readonly ratings: Ratings;
  readonly bars: Bars;
  readonly workers: Workers;
  readonly newcomers: Newcomers;
  readonly pages: OpenPages;
  readonly rateLimiter: RateLimiter;

  readonly clock: Clock;
  readonly random: Random;
  readonly log: Log;
}
