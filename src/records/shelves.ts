import { KeyedQueue } from '../ports/keyed-queue.js';
import type { Collection, Ranking, Storage } from '../ports/storage.js';
import {
  ARCHIVE_RECORD,
  type ArchivedGame,
  type Player,
  PLAYER_RECORD,
  type Review,
  REVIEW_RECORD,
} from './schemas.js';

/** Every key begins with its server's id, so no id that is typed can reach another server's records. */
export function within(guildId: string, id: string): string {
  return `${guildId}:${id}`;
}

const SERVER_RANKINGS = ['games', 'ratings', 'streaks', 'streak-days'] as const;

/** Where a server's history is kept. */
export class Shelves {
  readonly archive: Collection<ArchivedGame>;
  readonly players: Collection<Player>;
  readonly reviews: Collection<Review>;
  /** By server: ratings are worked out, and people forgotten, one at a time. */
  readonly queue = new KeyedQueue();

  constructor(readonly storage: Storage) {
    this.archive = storage.collection(ARCHIVE_RECORD);
    this.players = storage.collection(PLAYER_RECORD);
    this.reviews = storage.collection(REVIEW_RECORD);
  }

  /** `games` is scored by when each ended; `streak-days` by minus the day of each last solve. */
  ranking(name: (typeof SERVER_RANKINGS)[number], guildId: string): Ranking {
    return this.storage.ranking(`${name}:${guildId}`);
  }

  rankingsOf(guildId: string): Ranking[] {
    return SERVER_RANKINGS.map((name) => this.ranking(name, guildId));
  }

  /** Everywhere that a person appears, for `/forget`: "server:game", or "server:" for puzzles. */
  traces(userId: string): Ranking {
    return this.storage.ranking(`traces:${userId}`);
  }
}
