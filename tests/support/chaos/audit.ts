import { createApp } from '../../../src/app/app.js';
import { ARCHIVE_RECORD } from '../../../src/features/history/archive.js';
import { collect, type Storage, StoreFailure } from '../../../src/store/storage.js';
import { openRecords, TABLE_RECORD } from '../../../src/app/core-records.js';
import { replay } from '../../../src/tables/replay.js';
import type { Table } from '../../../src/tables/table.js';
import type { Channel } from '../loopback/guild.js';
import { rowsIn } from '../loopback/messages.js';

const MOVER = /^<@(\d+)> \(.*(?:took|rolled)/gm;

interface Showing {
  rows: string;
  controlIds: string;
  from: number;
  to: number;
}

/** How long before `end` at least one of them was in view. */
export function timeInView(showings: Pick<Showing, 'from' | 'to'>[], end: number) {
  let [total, counted] = [0, 0];
  for (const { from, to } of showings.toSorted((a, b) => a.from - b.from)) {
    total += Math.max(0, Math.min(to, end) - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return total;
}

/** The positions at which a table's clock ran out, by how many moves came before. */
function lapsesIn({ log, ending }: Table) {
  const moves = log.flatMap(({ auto }, index) => (auto === 'clock' ? [index] : []));
  return ending?.how === 'forfeited' ? [...moves, log.length] : moves;
}

/** Compares what the channels showed with what the store holds. */
export class Audit {
  /** The board on which each person's move was shown. */
  private readonly shown = new Map<string, string>();
  private readonly boards = new Map<string, Showing[]>();
  private readonly lapsedBy = new Map<string, number>();
  private readonly app = createApp();

  constructor(private readonly storage: Storage) {}

  get moves() {
    return this.shown.size;
  }

  /** Notes a channel's messages, and drops all but the newest `keep` to bound a long run's memory. */
  read({ id, history }: Channel, keep: number) {
    for (const { text, drawing } of history.flatMap((message) => message.boards)) {
      for (const [, mover] of text.matchAll(MOVER))
        if (!this.shown.has(mover!)) this.shown.set(mover!, rowsIn(drawing)!.join());
    }
    const boards = this.boards.get(id) ?? [];
    this.boards.set(id, boards);
    for (const message of history.splice(0, history.length - keep)) {
      for (const { text, drawing, controlIds, from, to } of message.isPrivate ? [] : message.boards)
        if (text.includes('Stars left'))
          boards.push({ rows: rowsIn(drawing)!.join(), controlIds: controlIds.join(), from, to });
    }
  }

  /**
   * A log holds no times, and the post about a lapse may be long delayed, so lapses are timed by
   * watching the store. Each is thus dated up to one look late, which can only favour the bot.
   */
  async lookForLapses() {
    const tables = openRecords(this.storage, this.app).of(TABLE_RECORD);
    try {
      for await (const table of tables.values('')) {
        for (const index of lapsesIn(table)) {
          const key = `${table.id}:${index}`;
          if (!this.lapsedBy.has(key)) this.lapsedBy.set(key, Date.now());
        }
      }
    } catch (error) {
      if (!(error instanceof StoreFailure)) throw error;
    }
  }

  async report() {
    const records = openRecords(this.storage, this.app);
    const archived = await collect(records.of(ARCHIVE_RECORD).values(''));
    const all = [
      ...archived.map(({ table }) => table),
      ...(await collect(records.of(TABLE_RECORD).values(''))),
    ];
    const tables = new Map(all.map((table) => [table.id, table]));
    const applied = new Map<string, { times: number; boardsSince: string[] }>();
    const counts = { lapses: 0, forfeits: 0, unseen: 0 };
    for (const table of tables.values()) {
      const { steps, state } = replay<any, any, any>(table);
      const boards = [...steps.map(({ before }) => before), state].map(({ board }) =>
        board.rows.join(),
      );
      for (const [index, { by }] of table.log.entries()) {
        if (!by) continue;
        const times = (applied.get(by)?.times ?? 0) + 1;
        applied.set(by, { times, boardsSince: boards.slice(index + 1) });
      }
      if (table.ending?.how === 'forfeited') counts.forfeits++;
      for (const index of lapsesIn(table)) {
        const showings = (this.boards.get(table.channelId) ?? []).filter(
          ({ rows, controlIds }) => rows === boards[index] && controlIds.includes(table.id),
        );
        const end = this.lapsedBy.get(`${table.id}:${index}`) ?? Date.now();
        counts.lapses++;
        if (timeInView(showings, end) < table.clock * 1000) counts.unseen++;
      }
    }
    return {
      games: tables.size,
      shown: this.shown.size,
      ...counts,
      // A board that waited to be posted may show later moves too.
      lost: [...this.shown].filter(([by, rows]) => !applied.get(by)?.boardsSince.includes(rows))
        .length,
      appliedTwice: [...applied.values()].filter(({ times }) => times > 1).length,
    };
  }
}
