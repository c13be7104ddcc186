import type { Place } from '../chat/place.js';
import type { Poster, Replier } from '../chat/poster.js';
import { Refused } from '../chat/refusal.js';
import { privately, type Reply } from '../chat/reply.js';
import type { Request, SuggestionRequest } from '../chat/request.js';
import { unmarked } from '../chat/screen-reader.js';
import type { Log } from '../config/log.js';
import { HEARTBEAT_INTERVAL } from '../delivery/downtime.js';
import { LEADER_RECORD, Leadership } from '../delivery/leadership.js';
import type { QueueLoad } from '../delivery/post-queue.js';
import type { Suggestion } from '../handlers/define.js';
import type { App } from '../handlers/feature.js';
import type { Services } from '../handlers/services.js';
import { IndexingStopped } from '../records/indexing.js';
import { Retention } from '../records/retention.js';
import { type Storage, StoreFailure } from '../store/storage.js';
import type { Table } from '../tables/table.js';
import { Background } from '../tasks/background.js';
import { type Clock, HOUR, SECOND } from '../tasks/clock.js';
import { Timers } from '../tasks/timers.js';
import { answer } from './answer.js';
import { explain } from './explain.js';
import { Router } from './router.js';
import { createServices } from './services.js';

/** By then a process that this one took over from has finished what it had in hand. */
const LOOK_AGAIN_AFTER = 15 * SECOND;

export type Observer = (name: string, outcome: 'done' | 'refused' | 'failed', ms: number) => void;

export interface Dependencies {
  readonly observe?: Observer;
  /** How many jobs the workers run at once. */
  readonly threads?: number;
  /** Where the board in a browser can be reached from chat. */
  readonly publicUrl?: string;
  readonly storage: Storage;
  readonly clock: Clock;
  readonly log: Log;
}

/** How a process stands to others that may hear the same requests. */
export interface Sharing {
  /** Names its share of the scopes, if it has only some. */
  readonly shards: string | undefined;
  /** The scopes that the bot is in. */
  present(): ReadonlySet<string>;
}

/** The whole bot apart from where it is shown: Discord and the terminal both drive one of these. */
export class Runtime {
  readonly background: Background;
  readonly services: Services;
  private readonly router: Router;
  private readonly timers: Timers;
  private readonly observe: Observer | undefined;
  private readonly retention: Retention;
  private readonly leadership: Leadership | undefined;

  constructor(
    app: App,
    { storage, clock, log, observe, threads, publicUrl }: Dependencies,
    poster: Poster,
    private readonly sharing?: Sharing,
  ) {
    const background = (this.background = new Background(log));
    const timers = (this.timers = new Timers(clock, background));
    const [shards, isLeader] = [sharing?.shards, (): Promise<boolean> => this.isLeader()];
    this.services = createServices(app, {
      storage,
      clock,
      log,
      poster,
      timers,
      background,
      shards,
      threads,
      publicUrl,
      isLeader,
    });
    const { records } = this.services;
    this.observe = observe;
    this.router = new Router(this.services);
    this.retention = new Retention(records);
    this.leadership =
      sharing &&
      new Leadership(records.of(LEADER_RECORD), shards ?? 'all', (isHeld) =>
        isHeld ? this.lead() : this.standBy(),
      );
  }

  /** Readies the store. Rejects if it cannot be written. */
  open(): Promise<void> {
    return this.services.indexing.ofOpen();
  }

  /** Takes up whatever is under way. Call it once requests can be heard. */
  async start(): Promise<void> {
    if (this.leadership) await this.leadership.claim();
    else this.lead();
  }

  /** Whether this process is the one to answer. Never rejects. */
  async isLeader(): Promise<boolean> {
    return this.leadership?.isLeader() ?? true;
  }

  /** The same without a look at the store. */
  get wasLeader(): boolean {
    return this.leadership?.isHeld ?? true;
  }

  load(): { timers: number; waitingJobs: number } & QueueLoad {
    const { workers, reconciler } = this.services;
    return { timers: this.timers.size, waitingJobs: workers.waiting, ...reconciler.queue.load() };
  }

  /** Carries out a request and answers it. One that has been handled before gets no answer. */
  async respond(given: Request, replier: Replier): Promise<void> {
    const { services } = this;
    const request = unmarked(given);
    let reply: Reply;
    let outcome: Parameters<Observer>[1] = 'done';
    const began = performance.now();
    void this.background.add(
      'noting a place in use',
      this.retention.noteActive(request.scopeId, services.clock.now()),
    );
    try {
      reply = await this.router.run(request);
    } catch (error) {
      if (error instanceof Refused && error.code === 'refusal.repeated') return;
      if (error instanceof StoreFailure) services.reconciler.storeFailedIn(request);
      outcome = error instanceof Refused ? 'refused' : 'failed';
      reply = privately(await explain(error, request, services));
    }
    this.observe?.(this.router.metricName(request), outcome, performance.now() - began);
    await answer(reply, request, replier, services);
    if (outcome !== 'failed' && !request.isOnPage)
      await services.reconciler.heardFrom(request, replier);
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
    return this.services.tables.in(place).catch(() => undefined);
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

  /** Starts nothing more, and finishes what is in hand. */
  async stop(): Promise<void> {
    const { reconciler, indexing, workers, log } = this.services;
    const note = (err: unknown): void => log.debug({ err }, 'Could not note the stop');
    const wasLeader = this.wasLeader;
    this.timers.stop();
    reconciler.queue.stop();
    indexing.stop();
    this.retention.stop();
    workers.stop();
    // A process that stands by takes over from here, and finds what has been shown so far.
    if (wasLeader) await this.noteAll().catch(note);
    await this.leadership?.release().catch(note);
    await this.background.settled();
    await reconciler.flush().catch(note);
    await workers.close();
  }

  private lead(): void {
    const { reconciler, downtime, indexing, clock } = this.services;
    let lastSeenAt: number | undefined;
    // After a clean stop nothing is on its way, and reading every channel would hold up the games.
    if (this.leadership?.hasMetAnother) reconciler.takeOver();
    this.persist('taking up what was under way', async () => {
      lastSeenAt ??= await downtime.beat();
      await reconciler.lookAtAll(lastSeenAt);
      this.repeat('looking at all', clock.now() + LOOK_AGAIN_AFTER, HOUR, () =>
        reconciler.lookAtAll(),
      );
      this.repeat('sweeping', clock.now() + HOUR, HOUR, () => this.sweep());
      await this.sweep();
    });
    this.repeat('noting the time', clock.now() + HEARTBEAT_INTERVAL, HEARTBEAT_INTERVAL, () =>
      this.noteAll(),
    );
    this.persist('indexing the store', () =>
      indexing.ofAll().catch((error: unknown) => {
        if (!(error instanceof IndexingStopped)) throw error;
      }),
    );
  }

  private standBy(): void {
    this.services.log.info('A newer process has taken over, and this one stands by.');
    this.timers.clearAll();
    this.services.reconciler.standBy();
  }

  private async noteAll(): Promise<void> {
    await Promise.all([this.services.downtime.beat(), this.services.reconciler.flush()]);
  }

  /** Deletes what has run out, and the data of scopes that the bot left long ago. */
  private async sweep(): Promise<void> {
    const { services, sharing } = this;
    for (const { sweep } of services.app.features)
      if (sweep) void this.background.add('deleting what has run out', sweep(services));
    if (!sharing) return;
    const sweeping = this.retention.sweep(
      sharing.present(),
      (scopeId) => services.poster.serves(scopeId),
      services.clock.now(),
    );
    await this.background.add('sweeping old servers', sweeping);
  }

  private repeat(what: string, at: number, every: number, work: () => Promise<unknown>): void {
    this.timers.set(what, at, () => {
      this.repeat(what, this.services.clock.now() + every, every, work);
      return work();
    });
  }

  /** Does something now, and again for as long as it fails. */
  private persist(what: string, work: () => Promise<unknown>): void {
    const attempt = work().catch((error: unknown) => {
      this.timers.set(what, this.services.clock.now() + LOOK_AGAIN_AFTER, async () =>
        this.persist(what, work),
      );
      throw error;
    });
    void this.background.add(what, attempt);
  }
}
