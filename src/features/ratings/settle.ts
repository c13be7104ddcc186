import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../records/kind.js';
import type { Records } from '../../records/records.js';
import { moversOf } from '../../tables/state.js';
import { TABLE_RECORD, tableKey } from '../../tables/stored/record.js';
import { type RatingChange, SIDES, type Table } from '../../tables/table.js';
import { dayOf } from '../../tasks/clock.js';
import { tablesWith } from '../history/find.js';
import { ratingChanges } from './glicko.js';
import { changePlayer, NEW_PLAYER, type Player, PLAYER_RECORD, playerKey } from './player.js';
import { currentSeason } from './seasons.js';
import { isEasyWin, withGame } from './tally.js';

const GAMES_LISTED = 10;

/**
 * Enters a finished game in its players' records. Every step can be repeated without effect, so
 * after a crash at any point it is enough to call this again.
 */
export function settle(ended: Table, services: Services): Promise<void> {
  const { records } = services;
  const [tables, key] = [records.of(TABLE_RECORD), tableKey(ended)];
  return records.queue.run(ended.scopeId, async () => {
    const table = await tables.update(key, async (current) => {
      if (!current || current.settlement) return current;
      const season = await currentSeason(current.scopeId, records);
      const changes = await changesFor(current, season, records);
      return {
        ...current,
        settlement: {
          changes,
          season,
          uncounted: isEasyWin(current),
          isPaid: moversIn(current).length === 0,
        },
      };
    });
    if (!table || table.settlement?.isPaid) return;
    // Each is paid though another cannot be yet.
    const credits = await Promise.allSettled(
      moversIn(table).map((userId) => credit(userId, table, services)),
    );
    for (const one of credits) if (one.status === 'rejected') throw one.reason;
    await tables.update(key, (current) =>
      current?.settlement
        ? { ...current, settlement: { ...current.settlement, isPaid: true } }
        : current,
    );
  });
}

export function moversIn(table: Table): string[] {
  return [...new Set(SIDES.flatMap((side) => moversOf(table, side)))].filter(
    (userId) => !isForgotten(userId),
  );
}

async function changesFor(table: Table, season: number, records: Records): Promise<RatingChange[]> {
  const players = new Map<string, Player | undefined>();
  for (const userId of table.rated ? moversIn(table) : []) {
    const key = playerKey(table.scopeId, userId);
    await records.of(PLAYER_RECORD).setAside(key);
    players.set(userId, await records.of(PLAYER_RECORD).get(key));
  }
  return ratingChanges(table, players, dayOf(table.endedAt ?? 0), season);
}

async function credit(userId: string, table: Table, services: Services): Promise<void> {
  const { scopeId, id } = table;
  await changePlayer(scopeId, userId, services, async (current) => {
    if (current?.games.includes(id)) return current;
    const known = current ?? {
      ...NEW_PLAYER,
      isBarred: (await services.bars.has(scopeId, userId)) || undefined,
    };
    const player = withGame(known, userId, table);
    // A game leaves the list only once it is paid, since until then the list is its receipt.
    const old = await tablesWith(player.games.slice(0, -GAMES_LISTED), scopeId, services);
    const receipts = old.filter(({ settlement }) => !settlement?.isPaid).map((one) => one.id);
    return { ...player, games: [...receipts, ...player.games.slice(-GAMES_LISTED)] };
  });
}
