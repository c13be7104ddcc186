import { LRUCache } from 'lru-cache';
import { refusal } from '../chat/refusal.js';
import { upTo } from '../config/cache-size.js';
import { ASK_AGAIN_AFTER } from '../tables/seats/asking.js';
import { type Clock, MINUTE } from '../tasks/clock.js';
import { countdown } from '../text/markdown.js';

const KEYS_REMEMBERED = 20_000;

/** How often one person may cause each thing. */
const LIMITS = {
  costly: { most: 10, within: MINUTE, code: 'refusal.tooOften' },
  ping: { most: 3, within: 10 * MINUTE, code: 'limit.pings' },
  thread: { most: 10, within: 10 * MINUTE, code: 'limit.threads' },
  rematch: { most: 1, within: ASK_AGAIN_AFTER, code: 'limit.request' },
} as const;

/** `about` sets apart, say, the pings to one person from those to another. */
export type Take = (userId: string, limit?: keyof typeof LIMITS, about?: string) => void;

/** Limits what is costly, or could pester. Moves and a host's `/start` never come through here. */
export class RateLimiter {
  private readonly taken = new LRUCache<string, number[]>(upTo(KEYS_REMEMBERED));

  constructor(private readonly clock: Clock) {}

  /** Gives a function that undoes it. */
  take(...[userId, limit = 'costly', about = '']: Parameters<Take>): () => void {
    const [{ most, within, code }, key, now] = [
      LIMITS[limit],
      `${userId} ${limit} ${about}`,
      this.clock.now(),
    ];
    const times = (this.taken.get(key) ?? []).filter((time) => time > now - within && time <= now);
    const [oldest = now] = times;
    if (times.length >= most) throw refusal(code, { when: countdown(oldest + within) });
    this.taken.set(key, [...times, now]);
    return () => void this.taken.get(key)?.pop();
  }

  /** What `work` takes counts only if it succeeds. */
  async spending<Value>(work: (take: Take) => Promise<Value>): Promise<Value> {
    const undoings: (() => void)[] = [];
    try {
      return await work((...what) => undoings.push(this.take(...what)));
    } catch (error) {
      for (const undo of undoings) undo();
      throw error;
    }
  }
}
