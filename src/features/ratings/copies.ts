import { refusal } from '../../chat/refusal.js';
import type { Board } from '../../games/stars/rules/board.js';
import { STARS } from '../../games/stars/game.js';
import { boardsOf, pastedBoardsOf } from '../../games/stars/stakes.js';
import { UnreadableRecord } from '../../store/storage.js';
import type { Services } from '../../handlers/services.js';
import { isOfGame } from '../../tables/guards.js';
import { isLive } from '../../tables/replay.js';
import type { Table } from '../../tables/table.js';

/** The same whatever rows have been swapped. */
function likeness({ rows }: Board): string {
  return rows.toSorted().join();
}

/** Refuses a pasted board that a live rated game in the same scope has shown. */
export async function refuseCopyOfRated(table: Table, { tables }: Services): Promise<void> {
  const pasted = new Set(isOfGame(table, STARS) ? pastedBoardsOf(table).map(likeness) : []);
  if (pasted.size === 0) return;
  for (const address of await tables.live.of(table.scopeId)) {
    const other = await tables.read(address).catch((error: unknown) => {
      if (error instanceof UnreadableRecord) return undefined;
      throw error;
    });
    if (!other?.rated || !isLive(other) || !isOfGame(other, STARS)) continue;
    if (boardsOf(other).some((board) => pasted.has(likeness(board))))
      throw refusal('ratings.copiedBoard');
  }
}
