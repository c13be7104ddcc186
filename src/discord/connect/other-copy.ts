import type { RESTOptions } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { upTo } from '../../config/cache-size.js';
import type { Log } from '../../config/log.js';
import { type Clock, HOUR } from '../../tasks/clock.js';

const DOUBTS_KEPT = 10_000;

/**
 * Notices a copy of the bot that has the same token and another store. Each copy hears every
 * interaction, and the slower one is told that it has been answered already.
 */
export class OtherCopy {
  /** Interactions that a request of our own may have answered, though it seemed to fail. */
  private readonly doubted = new LRUCache<string, true>(upTo(DOUBTS_KEPT));
  private warnedAt = -Infinity;

  constructor(
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** Goes beneath a REST client, where each of its retries can be seen. */
  watching(makeRequest: RESTOptions['makeRequest']): RESTOptions['makeRequest'] {
    return async (url, init) => {
      let isInDoubt = true;
      try {
        const response = await makeRequest(url, init);
        isInDoubt = response.status >= 500;
        return response;
      } finally {
        const id = isInDoubt && /\/interactions\/(\d+)\//.exec(url)?.[1];
        if (id) this.doubted.set(id, true);
      }
    };
  }

  noteAlreadyAnswered(interactionId: string): void {
    if (this.doubted.has(interactionId) || this.clock.now() < this.warnedAt + HOUR) return;
    this.warnedAt = this.clock.now();
    this.log.warn(
      'Another copy of the bot is running on this DISCORD_TOKEN, and answered a command first. With a store each, games are doubled: stop one copy, or give both the same STORE_URL. Reset Token on the Bot page shuts out a copy that you cannot find.',
    );
  }
}
