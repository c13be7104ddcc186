import { LRUCache } from 'lru-cache';
import { refusal } from '../chat/refusal.js';
import { type Clock, MINUTE } from '../tasks/clock.js';
import { countdown } from '../text/markdown.js';

const COSTLY_REQUESTS_A_MINUTE = 10;
const PEOPLE_REMEMBERED = 10_000;

/** Limits each person's costly requests. Moves and a host's `/start` never come through here. */
export class RateLimiter {
  private readonly taken = new LRUCache<string, number[]>({ max: PEOPLE_REMEMBERED });

  constructor(private readonly clock: Clock) {}

  take(userId: string): void {
    const now = this.clock.now();
    const times = (this.taken.get(userId) ?? []).filter((time) => time > now - MINUTE);
    const [oldest = now] = times;
    if (times.length >= COSTLY_REQUESTS_A_MINUTE)
      throw refusal('refusal.tooOften', { when: countdown(oldest + MINUTE) });
    this.taken.set(userId, [...times, now]);
  }
}
