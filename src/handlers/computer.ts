import { computerToMove } from '../tables/seats/automatic.js';
import { outcome } from '../tables/events.js';
import { requireTable } from '../tables/guards.js';
import { recordMove } from '../tables/moves.js';
import type { Table } from '../tables/table.js';
import type { Saved } from '../tables/door.js';
import type { Services } from './services.js';

/**
 * Plays the computer's whole turn. It thinks outside the channel's queue, so that the game can be
 * reset meanwhile; an answer for a position that has gone is dropped.
 */
export async function playForComputer(
  table: Table,
  services: Services,
  isForPosting: boolean,
): Promise<Saved> {
  const { game, id, position } = table;
  const level = computerToMove(table);
  const moves = level
    ? ((await game.computerMoves?.(table, level, services)) ?? [
        game.standIn(table, services.random),
      ])
    : [];
  return services.tables.change(table, (current, now) => {
    const latest = requireTable(current);
    if (latest.id !== id || latest.position !== position || !computerToMove(latest))
      return outcome(latest);
    const unposted = isForPosting ? (latest.unposted ?? latest.log.length) : latest.unposted;
    return outcome(
      moves.reduce<Table>((next, move) => recordMove(next, move, { auto: 'computer' }, now), {
        ...latest,
        unposted,
      }),
    );
  });
}
