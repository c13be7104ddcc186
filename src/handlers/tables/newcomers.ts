import { LRUCache } from 'lru-cache';
import { upTo } from '../../config/cache-size.js';
import { dueToMove } from '../../tables/seats/sides.js';
import { sideToMove } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import type { Services } from '../services.js';

const SEATS_REMEMBERED = 20_000;

/** Knows who still needs a board's lines of instruction. The store is asked once for each seat. */
export class Newcomers {
  private readonly hasPlayed = new LRUCache<string, boolean>(upTo(SEATS_REMEMBERED));

  /** Whether the next move may be made by someone who has not finished a game. Never rejects. */
  async mayBeUp(table: Table, services: Services): Promise<boolean> {
    const side = sideToMove(table);
    if (side === undefined) return false;
    const due = dueToMove(table, side);
    const people = due.kind === 'user' ? [due.id] : table.sides[side].players;
    for (const userId of people) {
      const key = `${table.id}:${userId}`;
      const hasPlayed = this.hasPlayed.get(key) ?? (await lookUp(table, userId, services));
      this.hasPlayed.set(key, hasPlayed);
      if (!hasPlayed) return true;
    }
    return people.length === 0;
  }
}

async function lookUp(table: Table, userId: string, services: Services): Promise<boolean> {
  try {
    return await services.ratings.hasPlayed(table.scopeId, userId);
  } catch (err) {
    services.log.debug({ err }, 'Could not tell whether a player is new');
    return false;
  }
}
