import type { Log } from '../config/log.js';
import { type Clock, MINUTE, SECOND } from '../tasks/clock.js';
import type { Background } from '../tasks/background.js';
import type { Timers } from '../tasks/timers.js';

// Discord takes 50 requests a second. What can wait leaves room in that for what cannot.
const MAX_SENDING = 24;
const MAX_SENDING_IN_BACKGROUND = 16;
const BACKGROUND_POSTS_A_SECOND = 35;
const LONGEST_PAUSE = 15 * SECOND;
const ATTEMPTS_BEFORE_RESTING = 30;
const RESTING_PAUSE = 5 * MINUTE;
const WORTH_LOGGING = 10 * SECOND;

export interface Sender<Post> {
  /** Never rejects. Gives a time, which may be past, if the post is to be tried again after it. */
  send(post: Post): Promise<number | undefined>;
  merge(older: Post, newer: Post): Post;
  pausedUntil(): number;
}

interface Entry<Post> {
  readonly post: Post;
  readonly isUrgent: boolean;
  readonly since: number;
  readonly failures: number;
}

export interface QueueLoad {
  readonly waitingPosts: number;
  readonly oldestPostSeconds: number;
}

/** Holds at most one waiting post for each key, and sends the urgent ones first. */
export class PostQueue<Post> {
  private readonly waiting = new Map<string, Entry<Post>>();
  private readonly sending = new Map<string, Entry<Post>>();
  /** The waiting keys that are not pausing after a failure, in order of arrival. */
  private readonly urgent = new Set<string>();
  private readonly patient = new Set<string>();
  private pace = { second: 0, posts: 0 };
  private isStopped = false;

  constructor(
    private readonly sender: Sender<Post>,
    private readonly clock: Clock,
    private readonly timers: Timers,
    private readonly background: Background,
    private readonly log: Log,
  ) {}

  /** Whether anything is waiting or on its way. */
  has(key: string): boolean {
    return this.waiting.has(key) || this.sending.has(key);
  }

  get isBusy(): boolean {
    return this.urgent.size + this.patient.size > 0;
  }

  load(): QueueLoad {
    const now = this.clock.now();
    const entries = [...this.waiting.values(), ...this.sending.values()];
    const oldest = entries.reduce((least, { since }) => Math.min(least, since), now);
    return { waitingPosts: entries.length, oldestPostSeconds: Math.floor((now - oldest) / SECOND) };
  }

  /** Resolves once whatever could be sent at once has been tried. */
  add(key: string, post: Post, isUrgent: boolean): Promise<void> {
    const isPausing = this.waiting.has(key) && !this.urgent.has(key) && !this.patient.has(key);
    const entry = { post, isUrgent, since: this.clock.now(), failures: 0 };
    this.waiting.set(key, this.merged(this.waiting.get(key), entry));
    if (!this.timers.has('posts:report')) this.reportSoon();
    return isPausing ? Promise.resolve() : this.ready(key);
  }

  /** Withdraws a waiting post, for a caller that will deliver it another way. */
  take(key: string): Post | undefined {
    const entry = this.waiting.get(key);
    for (const holder of [this.waiting, this.urgent, this.patient]) holder.delete(key);
    if (entry) this.timers.clear(`posts:retry:${key}`);
    return entry?.post;
  }

  stop(): void {
    this.isStopped = true;
  }

  private merged(older: Entry<Post> | undefined, newer: Entry<Post> | undefined): Entry<Post> {
    if (!older || !newer) return (older ?? newer)!;
    const post = this.sender.merge(older.post, newer.post);
    return { ...older, post, isUrgent: older.isUrgent || newer.isUrgent };
  }

  private ready(key: string): Promise<void> {
    if (this.waiting.get(key)?.isUrgent) {
      this.patient.delete(key);
      this.urgent.add(key);
    } else this.patient.add(key);
    return this.sendSome();
  }

  private async sendSome(): Promise<void> {
    const attempts: Promise<void>[] = [];
    for (let key = this.next(); key !== undefined; key = this.next())
      attempts.push(this.background.add('posting', this.attempt(key)));
    await Promise.all(attempts);
  }

  /** The key to send now, if any may be. */
  private next(): string | undefined {
    if (this.isStopped || !this.isBusy || this.sending.size >= MAX_SENDING) return undefined;
    const now = this.clock.now();
    const later = (time: number): undefined => {
      this.timers.set('posts:next', time, () => this.sendSome());
    };
    if (this.sender.pausedUntil() > now) return later(this.sender.pausedUntil());
    const firstFree = (keys: Set<string>): string | undefined => {
      for (const key of keys) if (!this.sending.has(key)) return key;
      return undefined;
    };
    const urgent = firstFree(this.urgent);
    if (urgent !== undefined || this.sending.size >= MAX_SENDING_IN_BACKGROUND) return urgent;
    const second = Math.floor(now / SECOND);
    if (second !== this.pace.second) this.pace = { second, posts: 0 };
    if (this.pace.posts >= BACKGROUND_POSTS_A_SECOND) return later((second + 1) * SECOND);
    const key = firstFree(this.patient);
    if (key !== undefined) this.pace.posts++;
    return key;
  }

  private async attempt(key: string): Promise<void> {
    const entry = this.waiting.get(key);
    this.take(key);
    if (!entry) return;
    this.sending.set(key, entry);
    const retryAt = await this.sender.send(entry.post);
    this.sending.delete(key);
    if (retryAt !== undefined) {
      const { failures } = entry;
      const merged = this.merged({ ...entry, failures: failures + 1 }, this.waiting.get(key));
      this.take(key);
      this.waiting.set(key, merged);
      const pause =
        failures < ATTEMPTS_BEFORE_RESTING
          ? Math.min(SECOND * 2 ** failures, LONGEST_PAUSE)
          : RESTING_PAUSE;
      this.timers.set(`posts:retry:${key}`, Math.max(retryAt, this.clock.now() + pause), () =>
        this.ready(key),
      );
    }
    void this.sendSome();
  }

  private reportSoon(): void {
    this.timers.set('posts:report', this.clock.now() + MINUTE / 2, async () => {
      const load = this.load();
      if (load.waitingPosts > 0) this.reportSoon();
      if (load.oldestPostSeconds * SECOND < WORTH_LOGGING) return;
      this.log.warn(
        load,
        `Boards waiting to be posted: ${load.waitingPosts}, the oldest for ${load.oldestPostSeconds} s. Their clocks wait too.`,
      );
    });
  }
}
