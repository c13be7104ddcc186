import type { KeyvStoreAdapter } from 'keyv';
import type { Listing, Ranked } from '../storage.js';
import {
  type Backend,
  endOfPrefix,
  PAGE_SIZE,
  paged,
  type StoredText,
  type StoreName,
} from './backend.js';

/** SQL, with `?` for each of the parameters that follow it. */
export type Statement = readonly [sql: string, ...parameters: (string | number)[]];

function rankStatement({ ranking, member, score }: Listing): Statement {
  return score === undefined
    ? ['DELETE FROM keyv_rankings WHERE ranking = ? AND member = ?', ranking, member]
    : [
        `INSERT INTO keyv_rankings (ranking, member, score) VALUES (?, ?, ?)
         ON CONFLICT (ranking, member) DO UPDATE SET score = excluded.score`,
        ranking,
        member,
        score,
      ];
}
export interface SqlConnection {
  /** The collation that orders text byte by byte, which scans by prefix rely on. */
  readonly byteOrder: string;
  read<Row>(sql: string, ...parameters: (string | number)[]): Promise<Row[]>;
  /** Says whether `first` changed a row. Only then are the others run, in the same transaction. */
  write(first: Statement, others?: readonly Statement[]): Promise<boolean>;
}

/** The same statements serve SQLite and PostgreSQL, on the tables `keyv` and `keyv_rankings`. */
export class SqlBackend implements Backend {
  constructor(
    readonly name: StoreName,
    readonly adapter: KeyvStoreAdapter,
    private readonly sql: SqlConnection,
    readonly failuresAreFinal: boolean,
  ) {}

  async replace(
    key: string,
    expected: string | undefined,
    next: string | undefined,
    listings: readonly Listing[] = [],
  ): Promise<boolean> {
    const write = (...first: Statement): Promise<boolean> =>
      this.sql.write(first, listings.map(rankStatement));
    if (expected === undefined)
      return (
        next === undefined ||
        write('INSERT INTO keyv (key, value) VALUES (?, ?) ON CONFLICT DO NOTHING', key, next)
      );
    return next === undefined
      ? write('DELETE FROM keyv WHERE key = ? AND value = ?', key, expected)
      : write('UPDATE keyv SET value = ? WHERE key = ? AND value = ?', next, key, expected);
  }

  scan(prefix: string): AsyncIterable<StoredText> {
    // Named here, since another program that uses keyv may have made the table.
    const ordered = `key COLLATE ${this.sql.byteOrder}`;
    const query = `SELECT key, value FROM keyv WHERE ${ordered} > ? AND ${ordered} < ?
                   ORDER BY ${ordered} LIMIT ${PAGE_SIZE}`;
    return paged<StoredText>((last) =>
      this.sql.read(query, last?.key ?? prefix, endOfPrefix(prefix)),
    );
  }

  async rank(ranking: string, member: string, score: number | undefined): Promise<void> {
    await this.sql.write(rankStatement({ ranking, member, score }));
  }

  top(ranking: string, offset: number, count: number): Promise<Ranked[]> {
    const query = `SELECT member, score FROM keyv_rankings WHERE ranking = ?
                   ORDER BY score DESC, member DESC LIMIT ? OFFSET ?`;
    return this.ranked(query, ranking, count, offset);
  }

  members(ranking: string, below: number = Number.MAX_VALUE): AsyncIterable<Ranked> {
    // An OFFSET would count its way past every earlier row, for each page.
    const query = `SELECT member, score FROM keyv_rankings
                   WHERE ranking = ? AND (score, member) < (?, ?)
                   ORDER BY score DESC, member DESC LIMIT ${PAGE_SIZE}`;
    return paged<Ranked>((last) =>
      this.ranked(query, ranking, last?.score ?? below, last?.member ?? ''),
    );
  }

  async scoreOf(ranking: string, member: string): Promise<number | undefined> {
    const query = 'SELECT member, score FROM keyv_rankings WHERE ranking = ? AND member = ?';
    return (await this.ranked(query, ranking, member))[0]?.score;
  }

  async countAbove(ranking: string, score: number): Promise<number> {
    const query = 'SELECT count(*) AS above FROM keyv_rankings WHERE ranking = ? AND score > ?';
    const [row] = await this.sql.read<{ above: number | string }>(query, ranking, score);
    return Number(row?.above);
  }

  rankings(prefix: string): AsyncIterable<string> {
    // Leaps from each name to the next, where DISTINCT would read every member in between.
    const after = (name: string): string =>
      `SELECT min(ranking) FROM keyv_rankings WHERE ranking > ${name} AND ranking < ?`;
    const query = `WITH RECURSIVE names (name) AS (
                     ${after('?')} UNION ALL SELECT (${after('name')}) FROM names WHERE name IS NOT NULL
                   ) SELECT name FROM names WHERE name IS NOT NULL LIMIT ${PAGE_SIZE}`;
    const end = endOfPrefix(prefix);
    const pageAfter = async (last = prefix): Promise<string[]> =>
      (await this.sql.read<{ name: string }>(query, last, end, end)).map(({ name }) => name);
    return paged(pageAfter);
  }

  private async ranked(query: string, ...parameters: (string | number)[]): Promise<Ranked[]> {
    const rows = await this.sql.read<Ranked>(query, ...parameters);
    return rows.map(({ member, score }) => ({ member, score }));
  }
}
