import type { KeyvStoreAdapter } from 'keyv';
import type { Ranked } from '../ports/storage.js';

export interface StoredText {
  readonly key: string;
  readonly value: string;
}

/** A keyv adapter, and what keyv lacks: conditional writes, a scan that fails loudly, and rankings. */
export interface Backend {
  readonly adapter: KeyvStoreAdapter;
  /** False if a write that reported failure may still land later, as over a network. */
  readonly failuresAreFinal: boolean;
  /** Writes `next` only if the key holds `expected`, and says whether it did. Undefined is "absent". */
  replace(key: string, expected: string | undefined, next: string | undefined): Promise<boolean>;
  /** May give a key twice. */
  scan(prefix: string): AsyncIterable<StoredText>;
  /** An undefined score removes the member. */
  rank(ranking: string, member: string, score: number | undefined): Promise<void>;
  /** Highest score first; of equals, the member that sorts last. */
  top(ranking: string, offset: number, count: number): Promise<Ranked[]>;
  countAbove(ranking: string, score: number): Promise<number>;
  rankings(prefix: string): AsyncIterable<string>;
  /** Settings of the server that put games at risk, each with its remedy. */
  warnings?(): Promise<string[]>;
}

export const PAGE_SIZE = 500;

/** Walks an ordered table a page at a time, from just after `start`. */
export async function* paged<Row>(
  start: string,
  pageAfter: (key: string) => Promise<Row[]>,
  keyOf: (row: Row) => string,
): AsyncIterable<Row> {
  for (let after = start; ;) {
    const rows = await pageAfter(after);
    yield* rows;
    const last = rows.at(-1);
    if (last === undefined || rows.length < PAGE_SIZE) return;
    after = keyOf(last);
  }
}

/** Sorts after every key that begins with `prefix`. Keys are ASCII. */
export function endOfPrefix(prefix: string): string {
  return `${prefix}\x7f`;
}
