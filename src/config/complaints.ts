import { LRUCache } from 'lru-cache';
import { upTo } from './cache-size.js';

const FAULTS_REMEMBERED = 5000;
const QUIET_MS = 10 * 60 * 1000;

/** Lets the log hear of a fault once, and again only after it has stayed away for ten minutes. */
export class Complaints {
  private readonly recent = new LRUCache<string, true>({
    ...upTo(FAULTS_REMEMBERED),
    ttl: QUIET_MS,
    updateAgeOnHas: true,
  });

  isNew(...fault: readonly unknown[]): boolean {
    const key = fault.map(String).join();
    if (this.recent.has(key)) return false;
    this.recent.set(key, true);
    return true;
  }
}
