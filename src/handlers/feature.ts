import type { Options, OptionValues } from '../chat/options.js';
import type { Place } from '../chat/place.js';
import type { CommandRequest, Origin } from '../chat/request.js';
import type { Game } from '../tables/game.js';
import type { ResultExtra } from '../tables/view/result.js';
import type { Table } from '../tables/table.js';
import type { Words } from '../text/words.js';
import type { Command, Control } from './define.js';
import type { RecordKind, Records } from '../records/records.js';
import type { Services, Settings, SettingsSource } from './services.js';

/** What a folder in `features/` gives the app. */
export interface Feature {
  readonly commands?: readonly Command[];
  readonly controls?: readonly Control[];
  readonly records?: readonly RecordKind[];
  /** A game has ended. After a crash this is called again, and must then change nothing. */
  readonly onFinished?: (table: Table, services: Services) => Promise<void>;
  /** Whether someone at a table has finished a game before. */
  readonly hasPlayed?: (table: Table, userId: string, services: Services) => Promise<boolean>;
  /** How strong these people are, for making even teams. Anyone else counts as new. */
  readonly ratingsOf?: (
    scopeId: string,
    userIds: readonly string[],
    services: Services,
  ) => Promise<(userId: string) => number>;
  /** Adds to a result. It only reads. */
  readonly resultExtra?: (table: Table, services: Services) => Promise<ResultExtra>;
  /** Throws a refusal if a hint, a review or the computer at this table would help someone cheat. */
  readonly vetHelp?: (table: Table, services: Services) => Promise<void>;
  /** When a person asked to be forgotten, for as long as that bars them from counted games. */
  readonly forgottenAt?: (userId: string, services: Services) => Promise<number | undefined>;
  /** An admin is changing a scope's settings. Throws a refusal to keep them as they are. */
  readonly onSettings?: (
    change: Partial<Settings>,
    origin: Origin,
    services: Services,
  ) => Promise<void>;
  readonly onChannelDeleted?: (place: Place, services: Services) => Promise<void>;
  /** Sets going whatever the feature does by itself. Called at the start, and again if it fails. */
  readonly wake?: (services: Services) => Promise<void>;
  /** Deletes whatever has run out. Called at the start, and then hourly. */
  readonly sweep?: (services: Services) => Promise<void>;
}

/** A game's part of a new table. */
export interface GamePlan {
  readonly setup: unknown;
  readonly names?: readonly [string | undefined, string | undefined];
  /** Something that the host should be told about the set-up. */
  readonly note?: Words;
}

/** A game's subcommand of `/start`. Its options include those of `start-options.ts`. */
export interface Start<All extends Options = Options> {
  readonly description: Words;
  readonly options: All;
  plan(
    options: OptionValues<All>,
    context: { request: CommandRequest; settings: Settings; services: Services },
  ): Promise<GamePlan>;
}

export function defineStart<const All extends Options>(start: Start<All>): Start {
  return start as Start;
}

/** What a folder in `play/` gives the app. */
export interface GameModule extends Feature {
  readonly game: Game;
  readonly start: Start;
}

/** All that the runtime is given to run. */
export interface App {
  readonly games: readonly Game[];
  /** In order: when a game finishes, each may rely on what those before it have done. */
  readonly features: readonly Feature[];
  settings(records: Records): SettingsSource;
}
