import { COMMANDS } from '../../commands/index.js';
import { parseControlId } from '../chat/control-id.js';
import { type Choice, MAX_CHOICES, type Outlet, type Reply } from '../chat/reply.js';
import { canPost, type Request, type SuggestionRequest } from '../chat/request.js';
import type { Log } from '../config/log.js';
import { runControl } from '../controls/index.js';
import { type Clock, HOUR } from '../ports/clock.js';
import type { Storage } from '../ports/storage.js';
import { Retention } from '../records/retention.js';
import { settle } from '../records/settle.js';
import { Shelves } from '../records/shelves.js';
import { Downtime, HEARTBEAT_INTERVAL } from '../sessions/downtime.js';
import { Refused } from '../sessions/refusal.js';

import { SETTINGS_RECORD } from '../sessions/server-settings.js';
import type { Place, Session } from '../sessions/session.js';
import { Sessions } from '../sessions/sessions.js';
import { RESUMED } from '../views/notices.js';
import { explain } from './explain.js';
import { Pending } from './pending.js';
import { Rations } from './rations.js';
import type { Services } from './services.js';
import { Styles } from './styles.js';
import { Timekeeper } from './timekeeper.js';
import { Timers } from './timers.js';
import { Workers } from './workers.js';

export type Observer = (name: string, outcome: 'done' | 'refused' | 'failed', ms: number) => void;

export interface Surroundings {
  readonly observe?: Observer;
  readonly storage: Storage;
  readonly clock: Clock;
  readonly log: Log;
}

/** The whole bot apart from where it is shown: Discord and the terminal both drive one of these. */
export class App {
  readonly pending: Pending;
  private readonly services: Services;
  private readonly timers: Timers;
  private readonly observe: Observer | undefined;
  private readonly retention: Retention;
  private readonly downtime: Downtime;
  private readonly timekeeper: Timekeeper;

  /** `shards` names this process's share of the servers, if it has only some. */
  constructor({ storage, clock, log, observe }: Surroundings, outlet: Outlet, shards?: string) {
    this.observe = observe;
    const shelves = new Shelves(storage);
    const settings = storage.collection(SETTINGS_RECORD);
    this.retention = new Retention(shelves);
    this.services = {
      sessions: new Sessions(storage, clock, (finished) => settle(shelves, finished, clock.now())),
      shelves,
      workers: new Workers((err) => log.error({ err }, 'A worker thread failed')),
      rations: new Rations(clock),
      settings,
      styles: new Styles(settings, log),
      clock,
      random: Math.random,
      log,
    };
    this.pending = new Pending(log);
    this.timers = new Timers(clock, this.pending);
    this.downtime = new Downtime(storage, clock, shards);
    this.timekeeper = new Timekeeper(
      this.services,
      outlet,
      this.downtime,
      this.timers,
      this.pending,
    );
  }

  /** Rejects if the store cannot be written. */
  start(): Promise<void> {
    return this.beat();
  }

  load(): { timers: number; waitingJobs: number } {
    return { timers: this.timers.size, waitingJobs: this.services.workers.waiting };
  }

  /** Never rejects. The reply is empty if this interaction has been handled before. */
  async respond(request: Request): Promise<Reply> {
    let reply: Reply;
    let woken = false;
    let outcome: Parameters<Observer>[1] = 'done';
    const began = performance.now();
    try {
      woken = canPost(request) && (await this.timekeeper.wake(request)) !== undefined;
      reply = await this.route(request);
    } catch (error) {
      if (error instanceof Refused && error.refusal.code === 'repeated') return {};
      outcome = error instanceof Refused ? 'refused' : 'failed';
      reply = { private: await explain(error, request, this.services) };
    }
    this.observe?.(nameOf(request), outcome, performance.now() - began);
    if (woken && !reply.public?.board) {
      void this.pending.add('showing a resumed game', this.timekeeper.repost(request, RESUMED));
    }
    return reply;
  }

  /** Never rejects: an empty list is the only way that Discord offers to say no. */
  async suggest(request: SuggestionRequest): Promise<readonly Choice<string | number>[]> {
    try {
      const choices = await COMMANDS.get(request.name)?.suggest?.(request, this.services);
      return choices?.slice(0, MAX_CHOICES) ?? [];
    } catch (err) {
      if (!(err instanceof Refused)) this.services.log.error({ err }, 'Autocomplete failed');
      return [];
    }
  }

  /** Undefined too if it cannot be read: the next request will say why. */
  gameIn(place: Place): Promise<Session | undefined> {
    return this.services.sessions.read(place).catch(() => undefined);
  }

  serverJoined(guildId: string): Promise<void> {
    return this.pending.add('noting a new server', this.retention.notePresent(guildId));
  }

  serverRemoved(guildId: string): Promise<void> {
    return this.pending.add(
      'noting a removal',
      this.retention.noteRemoved(guildId, this.services.clock.now()),
    );
  }

  /** From now on, deletes the data of servers that the bot left long ago. */
  sweepHourly(
    servers: () => ReadonlySet<string>,
    isOurs: (guildId: string) => boolean,
  ): Promise<void> {
    const now = this.services.clock.now();
    this.timers.set('sweep', now + HOUR, () => this.sweepHourly(servers, isOurs));
    return this.pending.add('sweeping old servers', this.retention.sweep(servers(), isOurs, now));
  }

  serverConnected(guildId: string): Promise<void> {
    return this.pending.add("resuming a server's games", this.timekeeper.connected(guildId));
  }

  channelDeleted(place: Place): Promise<void> {
    return this.pending.add('closing a deleted channel', this.timekeeper.channelDeleted(place));
  }

  /** Starts nothing more, and finishes what is in hand. */
  async stop(): Promise<void> {
    this.timers.stop();
    await this.pending.settled();
    // Tells the next start that everything up to now was announced.
    await this.downtime
      .beat()
      .catch((err: unknown) => this.services.log.debug({ err }, 'Could not note the stop'));
    await this.services.workers.close();
  }

  private route(request: Request): Promise<Reply> {
    if (request.kind === 'control') return runControl(request, this.services);
    const command = COMMANDS.get(request.name);
    if (!command) throw new Refused({ code: 'unknownControl' });
    return command.run(request, this.services);
  }

  private beat(): Promise<void> {
    this.timers.set('uptime', this.services.clock.now() + HEARTBEAT_INTERVAL, () => this.beat());
    return this.downtime.beat();
  }
}

/** Only known names, since each one becomes a series of metrics. */
function nameOf(request: Request): string {
  if (request.kind === 'control')
    return `control:${parseControlId(request.controlId)?.name ?? 'unknown'}`;
  return COMMANDS.has(request.name) ? request.name : 'unknown';
}
