import { refusal } from '../../chat/refusal.js';
import type { Services } from '../../handlers/services.js';
import { keyIn } from '../../records/kind.js';
import { isOfGame } from '../../tables/guards.js';
import { isLive } from '../../tables/state.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { STARS } from './game.js';
import type { Board } from './rules/board.js';
import { boardsOf, pastedBoardsOf } from './stakes.js';

/** The same whatever rows have been swapped. */
function likeness({ rows }: Board): string {
  return rows.toSorted().join();
}

/** Refuses a pasted board that a live rated game in the same scope has shown. */
export async function refuseCopyOfRated(table: Table, { records }: Services): Promise<void> {
  const pasted = new Set(isOfGame(table, STARS) ? pastedBoardsOf(table).map(likeness) : []);
  if (pasted.size === 0) return;
  for (const address of await records.atLeast('open', records.openIn(table.scopeId))) {
    if (records.kindOf(address) !== TABLE_RECORD) continue;
    const other = await records.readable(TABLE_RECORD, keyIn(address));
    if (!other?.rated || !isLive(other) || !isOfGame(other, STARS)) continue;
    if (boardsOf(other).some((board) => pasted.has(likeness(board))))
      throw refusal('ratings.copiedBoard');
  }
}
