import type { Options, OptionValues } from '../chat/options.js';
import type { CommandRequest } from '../chat/request.js';
import type { Surface } from '../delivery/surface.js';
import type { RecordKind } from '../records/kind.js';
import type { Records } from '../records/records.js';
import type { Game } from '../tables/game.js';
import type { Table } from '../tables/table.js';
import type { ResultExtra } from '../tables/view/result.js';
import type { Clock } from '../tasks/clock.js';
import type { Words } from '../text/words.js';
import type { Command, Control } from './define.js';
import type { Bars, Ratings, Services, Settings, SettingsSource } from './services.js';

/** What a folder in `features/` gives the app. */
export interface Feature {
  readonly controls?: readonly Control[];
  readonly records?: readonly RecordKind[];
  /** What those of its records that are shown in public should look like. */
  readonly surfaces?: readonly ((services: Services) => Surface)[];
  /** A game has ended. After a crash this is called again, and must then change nothing. */
  readonly onFinished?: (table: Table, services: Services) => Promise<void>;

  /** Adds to a result. It only reads. */
  readonly resultExtra?: (table: Table, services: Services) => Promise<ResultExtra>;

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

/** What a folder in `games/` gives the app. */
export interface GameModule extends Feature {
  readonly game: Game;
  readonly start: Start;
}

/** All that the runtime is given to run. */
export interface App {
  readonly games: readonly Game[];
  readonly commands: readonly Command[];
  readonly features: readonly Feature[];
  settings(records: Records): SettingsSource;
  ratings(records: Records): Ratings;
  bars(records: Records, clock: Clock): Bars;
}
