import type { Reply } from '../chat/message.js';
import type { Place } from '../chat/place.js';
import type { Poster } from '../chat/poster.js';
import { Refused } from '../chat/refusal.js';
import { canPost, type Request, type SuggestionRequest } from '../chat/request.js';
import { unmarked } from '../chat/screen-reader.js';
import type { Log } from '../config/log.js';
import { type Clock, HOUR, SECOND } from '../tasks/clock.js';
import type { Storage } from '../store/storage.js';
import { Workers } from '../tasks/workers.js';
import { Downtime, HEARTBEAT_INTERVAL } from '../delivery/downtime.js';
import { LiveList } from '../tables/live-list.js';
import type { Table } from '../tables/table.js';
import { Tables } from '../tables/door.js';
import { LIVE_RECORD, openRecords, TABLE_RECORD, UPTIME_RECORD } from './core-records.js';
import { Deliveries } from '../delivery/deliveries.js';
import { replyInWords } from '../handlers/describe.js';
import { explain } from './explain.js';
import { isJustForgotten } from '../handlers/fair-play.js';
import type { Suggestion } from '../handlers/define.js';
import type { App, Feature } from '../handlers/feature.js';
import { Newcomers } from '../handlers/newcomers.js';
import { Background } from '../tasks/background.js';
import type { QueueLoad } from '../delivery/post-queue.js';
import { RateLimiter } from '../handlers/rate-limiter.js';
import { Retention } from '../records/retention.js';
import { Router } from './router.js';
import type { Services } from '../handlers/services.js';
import { Timekeeper } from '../delivery/timekeeper.js';
import { Timers } from '../tasks/timers.js';

const WAKE_AGAIN_AFTER = 15 * SECOND;

export type Observer = (name: string, outcome: 'done' | 'refused' | 'failed', ms: number) => void;

export interface Dependencies {
  readonly observe?: Observer;
  readonly storage: Storage;
  readonly clock: Clock;
  readonly log: Log;
}

function createServices(
  app: App,
  { storage, clock, log }: Dependencies,
  poster: Poster,
  timers: Timers,
  deliveries: () => Deliveries,
): Services {
  const records = openRecords(storage, app);
  const tables = records.of(TABLE_RECORD);
  const finish = async (table: Table): Promise<void> => {
    for (const { onFinished } of app.features) await onFinished?.(table, services);
  };
  const services: Services = {
    app,
    poster,
    records,
    tables: new Tables(
      tables,
      new LiveList(records.of(LIVE_RECORD), tables),
      clock,
      finish,
      (userId) => isJustForgotten(userId, services),
    ),
    get deliveries() {
      return deliveries();
    },
    settings: app.settings(records),
    workers: new Workers((err) => log.error({ err }, 'A worker thread failed')),
    newcomers: new Newcomers(),
    rateLimiter: new RateLimiter(clock),
    timers,
    clock,
    random: Math.random,
    log,
  };
  return services;
}

/** The whole bot apart from where it is shown: Discord and the terminal both drive one of these. */
export class Runtime {
  readonly background: Background;
  readonly services: Services;
  private readonly deliveries: Deliveries;
  private readonly router: Router;
  private readonly timers: Timers;
  private readonly observe: Observer | undefined;
  private readonly retention: Retention;
  private readonly downtime: Downtime;
  private readonly timekeeper: Timekeeper;

  /** `shards` names this process's share of the scopes, if it has only some. */
  constructor(
    app: App,
    dependencies: Dependencies,
    private readonly poster: Poster,
    shards?: string,
  ) {
    const { clock, log, observe } = dependencies;
    this.background = new Background(log);
    this.timers = new Timers(clock, this.background);
    const services = createServices(app, dependencies, poster, this.timers, () => this.deliveries);
    this.observe = observe;
    this.services = services;
    this.router = new Router(services);
    this.retention = new Retention(services.records);
    this.deliveries = new Deliveries(services, poster, this.timers, this.background);
    this.downtime = new Downtime(services.records.of(UPTIME_RECORD), clock, shards);
    this.timekeeper = new Timekeeper(services, poster, this.downtime, this.timers);
  }

  /** Rejects if the store cannot be written. */
  async start(): Promise<void> {
    await this.beat();
    void this.background.add('finding the live games', this.timekeeper.recover());
    for (const [index, feature] of this.services.app.features.entries()) this.wake(feature, index);
  }

  load(): { timers: number; waitingJobs: number } & QueueLoad {
    return {
      timers: this.timers.size,
      waitingJobs: this.services.workers.waiting,
      ...this.deliveries.queue.load(),
    };
  }

  /** Never rejects. The reply is empty if this interaction has been handled before. */
  async respond(given: Request): Promise<Reply> {
    const request = unmarked(given);
    let reply: Reply;
    let outcome: Parameters<Observer>[1] = 'done';
    const began = performance.now();
    void this.background.add(
      'noting a place in use',
      this.retention.noteActive(request.scopeId, this.services.clock.now()),
    );
    try {
      reply = await this.router.run(request);
    } catch (error) {
      if (error instanceof Refused && error.code === 'refusal.repeated') return {};
      outcome = error instanceof Refused ? 'refused' : 'failed';
      reply = { private: await explain(error, request, this.services) };
    }
    if (request.wantsWords) reply = await replyInWords(reply, request, this.services);
    this.observe?.(this.router.metricName(request), outcome, performance.now() - began);
    const { onSent: noteReply, ...rest } = reply;
    const onSent = (hasArrived: boolean): void => {
      noteReply?.(hasArrived);
      const trial = canPost(request) && this.timekeeper.heardFrom(request);
      if (trial) void this.background.add('trying a held channel', trial);
    };
    return { onSent, ...rest };
  }

  /** For a request that came too late to be answered, and so was not carried out. */
  missed(place: Place): Promise<void> {
    return this.background.add('making up for a lost request', this.timekeeper.missed(place));
  }

  /** Never rejects: an empty list is the only way that Discord offers to say no. */
  async suggest(request: SuggestionRequest): Promise<readonly Suggestion[]> {
    try {
      return await this.router.suggest(request);
    } catch (err) {
      if (!(err instanceof Refused)) this.services.log.error({ err }, 'Autocomplete failed');
      return [];
    }
  }

  /** Undefined too if it cannot be read: the next request will say why. */
  tableIn(place: Place): Promise<Table | undefined> {
    return this.services.tables.read(place).catch(() => undefined);
  }

  scopeJoined(scopeId: string): Promise<void> {
    return this.background.add('noting a new server', this.retention.notePresent(scopeId));
  }

  scopeRemoved(scopeId: string): Promise<void> {
    return this.background.add(
      'noting a removal',
      this.retention.noteRemoved(scopeId, this.services.clock.now()),
    );
  }

  /** From now on, deletes the data of scopes that the bot left long ago. */
  sweepHourly(present: () => ReadonlySet<string>): Promise<void> {
    const now = this.services.clock.now();
    this.timers.set('sweep', now + HOUR, () => this.sweepHourly(present));
    for (const { sweep } of this.services.app.features)
      if (sweep) void this.background.add('deleting what has run out', sweep(this.services));
    return this.background.add(
      'sweeping old servers',
      this.retention.sweep(present(), (scopeId) => this.poster.serves(scopeId), now),
    );
  }

  reconnected(): Promise<void> {
    return this.background.add('resuming games', this.timekeeper.reconnected());
  }

  channelDeleted(place: Place): Promise<void> {
    const { services } = this;
    const closing = services.app.features.map(async (one) =>
      one.onChannelDeleted?.(place, services),
    );
    return this.background.add(
      'closing a deleted channel',
      Promise.all([this.deliveries.channelGone(place), ...closing]),
    );
  }

  /** Starts nothing more, and finishes what is in hand. */
  async stop(): Promise<void> {
    this.timers.stop();
    this.deliveries.queue.stop();
    await this.background.settled();
    // Tells the next start that everything up to now was announced.
    await this.downtime
      .beat()
      .catch((err: unknown) => this.services.log.debug({ err }, 'Could not note the stop'));
    await this.services.workers.close();
  }

  private wake(feature: Feature, index: number): void {
    const { services } = this;
    const work = feature.wake?.(services).catch((err: unknown) => {
      const again = async (): Promise<void> => this.wake(feature, index);
      this.timers.set(`wake:${index}`, services.clock.now() + WAKE_AGAIN_AFTER, again);
      throw err;
    });
    if (work) void this.background.add('taking up what was under way', work);
  }

  private beat(): Promise<void> {
    this.timers.set('uptime', this.services.clock.now() + HEARTBEAT_INTERVAL, () => this.beat());
    return this.downtime.beat();
  }
}
