import type { Poster } from '../chat/poster.js';
import { Complaints } from '../config/complaints.js';
import type { Log } from '../config/log.js';
import type { Background } from '../tasks/background.js';
import { type Clock, MINUTE, SECOND } from '../tasks/clock.js';
import type { Timers } from '../tasks/timers.js';

// Discord takes 50 requests a second. What can wait leaves room in that for what cannot.
const MAX_SENDING = 24;
const MAX_SENDING_IN_BACKGROUND = 16;
/** Once so many have been made in a second, urgent or not. */
const BACKGROUND_WAITS_AT = 35;
const LONGEST_PAUSE = 15 * SECOND;
const WORTH_LOGGING = 10 * SECOND;

interface Entry {
  readonly since: number;
  isUrgent: boolean;
  /** How many its turn is likely to make. */
  requests: number;
  failures: number;
  /** `again` is being sent, and was added meanwhile. */
  state: 'ready' | 'sending' | 'again' | 'pausing';
}

export interface QueueLoad {
  readonly waitingPosts: number;
  readonly oldestPostSeconds: number;
}

/** Gives each record that is owed a post its turn, the urgent ones first. */
export class PostQueue {
  private readonly entries = new Map<string, Entry>();
  /** The keys that are ready, in order of arrival. */
  private readonly urgent = new Set<string>();
  private readonly patient = new Set<string>();
  private readonly complaints = new Complaints();
  private sending = 0;
  private pace = { second: 0, requests: 0 };
  private isStopped = false;

  constructor(
    /** Never rejects. Gives a time, which may be past, if the key is to have another turn after it. */
    private readonly send: (key: string) => Promise<number | undefined>,
    private readonly tools: {
      poster: Poster;
      clock: Clock;
      timers: Timers;
      background: Background;
      log: Log;
    },
  ) {}

  get isBusy(): boolean {
    return this.urgent.size + this.patient.size > 0;
  }

  load(): QueueLoad {
    const now = this.tools.clock.now();
    const oldest = Array.from(this.entries.values()).reduce(
      (least, { since }) => Math.min(least, since),
      now,
    );
    return {
      waitingPosts: this.entries.size,
      oldestPostSeconds: Math.floor((now - oldest) / SECOND),
    };
  }

  add(key: string, isUrgent: boolean, requests: number = 1): void {
    const entry = this.entries.get(key) ?? {
      since: this.tools.clock.now(),
      isUrgent,
      requests,
      failures: 0,
      state: 'ready',
    };
    this.entries.set(key, entry);
    entry.isUrgent ||= isUrgent;
    entry.requests = requests;
    if (!this.tools.timers.has('posts:report')) this.reportSoon();
    if (entry.state === 'sending') entry.state = 'again';
    else if (entry.state === 'ready') this.ready(key, entry);
  }

  remove(key: string): void {
    if (!this.entries.delete(key)) return;
    this.urgent.delete(key);
    this.patient.delete(key);
    this.tools.timers.clear(`posts:retry:${key}`);
  }

  stop(): void {
    this.isStopped = true;
  }

  private ready(key: string, entry: Entry): void {
    entry.state = 'ready';
    if (entry.isUrgent) this.patient.delete(key);
    (entry.isUrgent ? this.urgent : this.patient).add(key);
    this.sendSome();
  }

  private sendSome(): void {
    for (let key = this.next(); key !== undefined; key = this.next())
      void this.tools.background.add('posting', this.attempt(key));
  }

  /** The key to send now, if any may be. */
  private next(): string | undefined {
    if (this.isStopped || !this.isBusy || this.sending >= MAX_SENDING) return undefined;
    const { clock, timers, poster } = this.tools;
    const now = clock.now();
    const later = (time: number): undefined => {
      timers.set('posts:next', time, async () => this.sendSome());
    };
    if (poster.pausedUntil() > now) return later(poster.pausedUntil());
    const [[urgent], [patient]] = [this.urgent, this.patient];
    const second = Math.floor(now / SECOND);
    if (second !== this.pace.second) this.pace = { second, requests: 0 };
    if (urgent !== undefined || this.sending >= MAX_SENDING_IN_BACKGROUND) return urgent;
    return this.pace.requests >= BACKGROUND_WAITS_AT ? later((second + 1) * SECOND) : patient;
  }

  private async attempt(key: string): Promise<void> {
    const entry = this.entries.get(key)!;
    this.urgent.delete(key);
    this.patient.delete(key);
    entry.state = 'sending';
    this.sending++;
    this.pace.requests += entry.requests;
    const retryAt = await this.send(key);
    this.sending--;
    if (this.entries.get(key) === entry) this.afterTurn(key, entry, retryAt);
    this.sendSome();
  }

  private afterTurn(key: string, entry: Entry, retryAt: number | undefined): void {
    if (retryAt === undefined)
      return entry.state === 'again' ? this.ready(key, entry) : this.remove(key);
    const { clock, timers } = this.tools;
    const pause = Math.min(SECOND * 2 ** entry.failures++, LONGEST_PAUSE);
    entry.state = 'pausing';
    timers.set(`posts:retry:${key}`, Math.max(retryAt, clock.now() + pause), async () =>
      this.ready(key, entry),
    );
  }

  private reportSoon(): void {
    const { clock, timers, log } = this.tools;
    timers.set('posts:report', clock.now() + MINUTE / 2, async () => {
      const load = this.load();
      if (load.waitingPosts > 0) this.reportSoon();
      if (load.oldestPostSeconds * SECOND < WORTH_LOGGING || !this.complaints.isNew()) return;
      log.warn(
        load,
        `Boards waiting to be posted: ${load.waitingPosts}, the oldest for ${load.oldestPostSeconds} s. Their clocks wait too.`,
      );
    });
  }
}
