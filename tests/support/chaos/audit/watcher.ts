import { StoreFailure } from '../../../../src/store/storage.js';
import type { Stored, StoredTable } from '../stored.js';

/** The positions at which a table's clock ran out, by how many moves came before. */
export function lapsesIn({ log, ending }: StoredTable) {
  const moves = log.flatMap(({ auto }, index) => (auto === 'clock' ? [index] : []));
  return ending?.how === 'forfeited' ? [...moves, log.length] : moves;
}

export const movesByPeople = ({ log }: StoredTable) => log.filter(({ by }) => by).length;

/**
 * A log holds no times, and the post about a lapse may be long delayed, so lapses are timed by
 * watching the store. Each is thus dated up to one look late, which can only favour the bot.
 */
export class Watcher {
  /** People's moves in the games that it saw end. */
  moves = 0;
  /** By table, and then by the number of moves before. */
  readonly lapsedAt = new Map<string, Map<number, number>>();
  /** By scope: each open table's key, and whether it has a clock. */
  private readonly open = new Map<string, Map<string, boolean>>();

  constructor(private readonly stored: Stored) {}

  async look(scopeIds: Iterable<string>) {
    try {
      for (const scopeId of scopeIds) await this.lookAt(scopeId);
    } catch (error) {
      if (!(error instanceof StoreFailure)) throw error;
    }
  }

  /** Reads a table with no clock only when it opens and when it closes. */
  private async lookAt(scopeId: string) {
    const known = this.open.get(scopeId) ?? new Map<string, boolean>();
    this.open.set(scopeId, known);
    const keys = new Set(await this.stored.openKeys(scopeId));
    for (const key of new Set([...keys, ...known.keys()])) {
      if (keys.has(key) && known.get(key) === false) continue;
      const table = await this.stored.table(key);
      if (table) this.date(table);
      if (table && keys.has(key)) known.set(key, table.clock > 0);
      else if (known.delete(key) && table) this.moves += movesByPeople(table);
    }
  }

  /** A lapse that was taken back loses its date. */
  private date(table: StoredTable) {
    const before = this.lapsedAt.get(table.id);
    const dates = lapsesIn(table).map((at) => [at, before?.get(at) ?? Date.now()] as const);
    if (before || dates.length > 0) this.lapsedAt.set(table.id, new Map(dates));
  }
}
