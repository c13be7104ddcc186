import type { Poster } from '../chat/poster.js';
import type { Log } from '../config/log.js';
import { Downtime, UPTIME_RECORD } from '../delivery/downtime.js';
import { Reconciler } from '../delivery/reconciler.js';
import type { App } from '../handlers/feature.js';
import { OpenPages } from '../handlers/open-pages.js';
import { RateLimiter } from '../handlers/rate-limiter.js';
import type { Services } from '../handlers/services.js';
import { Newcomers } from '../handlers/tables/newcomers.js';
import { tableSurface } from '../handlers/tables/surface.js';
import { Indexing } from '../records/indexing.js';
import type { Storage } from '../store/storage.js';
import { Tables } from '../tables/door.js';
import { Background } from '../tasks/background.js';
import type { Clock } from '../tasks/clock.js';
import { Timers } from '../tasks/timers.js';
import { Workers } from '../tasks/workers.js';
import { openRecords } from './records.js';

export interface Foundations {
  readonly storage: Storage;
  readonly clock: Clock;
  readonly log: Log;
  readonly poster: Poster;
  readonly timers: Timers;
  readonly background: Background;
  /** This process's share of the scopes, if it has only some. */
  readonly shards: string | undefined;
  readonly threads?: number;
  readonly publicUrl?: string;
  isLeader(): Promise<boolean>;
}

export function createServices(app: App, foundations: Foundations): Services {
  const { storage, clock, log, poster, shards } = foundations;
  const records = openRecords(storage, app);
  const bars = app.bars(records, clock);
  const services: Services = {
    app,
    poster,
    records,
    indexing: new Indexing(records),
    tables: new Tables(records, clock, {
      async onFinished(table) {
        for (const { onFinished } of app.features) await onFinished?.(table, services);
      },
      isBarred: (scopeId, userId) => bars.has(scopeId, userId),
    }),
    reconciler: new Reconciler({ ...foundations, records }),
    downtime: new Downtime(records.of(UPTIME_RECORD), clock, shards),
    settings: app.settings(records),
    ratings: app.ratings(records),
    bars,
    workers: new Workers(log, foundations.threads),
    newcomers: new Newcomers(),
    pages: new OpenPages(foundations.publicUrl, clock),
    rateLimiter: new RateLimiter(clock),
    clock,
    random: Math.random,
    log,
  };
  records.onAnyWrite = (address) => services.pages.changed(address);
  for (const surface of [tableSurface, ...app.features.flatMap(({ surfaces = [] }) => surfaces)])
    services.reconciler.add(surface(services));
  return services;
}

/** For work on a store with no adapter. Nothing is shown: a bot finds what is owed when it next looks. */
export function offlineServices(app: App, storage: Storage, clock: Clock, log: Log): Services {
  const background = new Background(log);
  const timers = new Timers(clock, background);
  // Only a leader ever uses its poster.
  const [poster, isLeader] = [{} as Poster, async (): Promise<boolean> => false];
  return createServices(app, {
    storage,
    clock,
    log,
    poster,
    timers,
    background,
    shards: undefined,
    isLeader,
  });
}
