import type { KeyvStoreAdapter } from 'keyv';
import type { Listing, Ranked } from '../storage.js';

export type StoreName = 'SQLite' | 'PostgreSQL' | 'Redis';

/** A snapshot's scans and rankings show the store as it was at one moment. */
export type Access = 'live' | 'snapshot';

export interface StoredText {
  readonly key: string;
  readonly value: string;
}

/** A keyv adapter, and what keyv lacks: conditional writes, a scan that fails loudly, and rankings. */
export interface Backend {
  readonly name: StoreName;
  readonly adapter: KeyvStoreAdapter;
  /** False if a write that reported failure may still land later, as over a network. */
  readonly failuresAreFinal: boolean;
  /**
   * Writes `next`, and with it the listings, only if the key holds `expected`, and says whether it
   * did. Undefined is "absent".
   */
  replace(
    key: string,
    expected: string | undefined,
    next: string | undefined,
    listings?: readonly Listing[],
  ): Promise<boolean>;
  /** May give a key twice. */
  scan(prefix: string): AsyncIterable<StoredText>;
  /** An undefined score removes the member. */
  rank(ranking: string, member: string, score: number | undefined): Promise<void>;
  /** Highest score first; of equals, the member that sorts last. */
  top(ranking: string, offset: number, count: number): Promise<Ranked[]>;
  /** All of them, or those below a score, in the order of `top`, in linear time. */
  members(ranking: string, below?: number): AsyncIterable<Ranked>;
  scoreOf(ranking: string, member: string): Promise<number | undefined>;
  countAbove(ranking: string, score: number): Promise<number>;
  rankings(prefix: string): AsyncIterable<string>;
  /** Settings of the server that put games at risk, each with its remedy. */
  warnings?(): Promise<string[]>;

  // For a store that is a file, which has no server to look after it.
  /** Throws if it is known to be damaged or has no room. Cheap. */
  check?(): void;
  /** Like `check`, but reads all of it, and says so first if that will take a while. */
  examine?(announce: (notice: string) => void): void;
  /** Like `examine`, but a large file is read while it is in use, and `onFault` is told the result. */
  examineMeanwhile?(onFault: (error: unknown) => void): void;
  isBeingExamined?(): boolean;
  /** Whatever is written during `work` makes a wipe due, and it stays due through a crash. */
  erasing?<Value>(work: () => Promise<Value>): Promise<Value>;
  /** If that is due, clears it of the remains of what was deleted, just before it is closed. */
  wipe?(): Promise<void>;
}

export const PAGE_SIZE = 500;

/** Walks an ordered table a page at a time. Each page begins after the last row of the one before. */
export async function* paged<Row>(
  pageAfter: (last: Row | undefined) => Promise<Row[]>,
): AsyncIterable<Row> {
  let rows: Row[] = [];
  do {
    rows = await pageAfter(rows.at(-1));
    yield* rows;
  } while (rows.length === PAGE_SIZE);
}

/** Sorts after every key that begins with `prefix`. Keys are ASCII. */
export function endOfPrefix(prefix: string): string {
  return `${prefix}\x7f`;
}
