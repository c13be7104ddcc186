import { isOutsideScope, within } from '../../chat/place.js';
import { dayOf } from '../../tasks/clock.js';
import { isJustForgotten } from '../../handlers/fair-play.js';
import type { Records } from '../../records/records.js';
import type { Services } from '../../handlers/services.js';
import { moversOf } from '../../tables/replay.js';
import { SIDES, type Table } from '../../tables/table.js';
import { ARCHIVE_RECORD, type Archived, type RatingChange } from '../history/archive.js';
import { ratingChanges } from './glicko.js';
import { NEW_PLAYER, type Player, PLAYER_RECORD, playerKey, traceOwnRecord } from './player.js';
import { rankRating } from './rank.js';
import { isEasyWin, withGame } from './tally.js';

const GAMES_LISTED = 10;

/**
 * Enters an archived game in its players' records. Every step can be repeated without effect, so
 * after a crash at any point it is enough to call this again.
 */
export function settle({ scopeId, id }: Table, services: Services): Promise<void> {
  const { records } = services;
  const [archive, key] = [records.of(ARCHIVE_RECORD), within(scopeId, id)];
  return records.queue.run(scopeId, async () => {
    const entry = await archive.update(key, async (current) =>
      !current || current.changes
        ? current
        : {
            ...current,
            changes: await changesFor(services, current),
            uncounted: isEasyWin(current.table),
          },
    );
    if (!entry || entry.settled) return;
    await Promise.all(moversIn(entry.table).map((userId) => credit(records, userId, entry)));
    await archive.update(key, (current) => current && { ...current, settled: true });
  });
}

function moversIn(table: Table): string[] {
  return [...new Set(SIDES.flatMap((side) => moversOf(table, side)))];
}

async function changesFor(
  services: Services,
  { table, endedAt }: Archived,
): Promise<RatingChange[]> {
  const { records } = services;
  const justForgotten = new Set<string>();
  const players = new Map<string, Player | undefined>();
  for (const userId of moversIn(table)) {
    const key = playerKey(table.scopeId, userId);
    await records.of(PLAYER_RECORD).setAside(key);
    players.set(userId, await records.of(PLAYER_RECORD).get(key));
    if (table.rated && (await isJustForgotten(userId, services))) justForgotten.add(userId);
  }
  return ratingChanges(table, players, dayOf(endedAt), justForgotten);
}

async function credit(records: Records, userId: string, entry: Archived): Promise<void> {
  const { scopeId, id } = entry.table;
  if (isOutsideScope(scopeId)) await traceOwnRecord(records, scopeId, userId, entry.endedAt);
  const saved = await records
    .of(PLAYER_RECORD)
    .update(playerKey(scopeId, userId), async (current) => {
      if (current?.games.includes(id)) return current;
      const player = withGame(current ?? NEW_PLAYER, userId, entry);
      // A game leaves the list only once it is settled, since until then the list is its receipt.
      const receipts: string[] = [];
      for (const old of player.games.slice(0, -GAMES_LISTED)) {
        await records.of(ARCHIVE_RECORD).setAside(within(scopeId, old));
        if ((await records.of(ARCHIVE_RECORD).get(within(scopeId, old)))?.settled === false)
          receipts.push(old);
      }
      return { ...player, games: [...receipts, ...player.games.slice(-GAMES_LISTED)] };
    });
  if (saved) await rankRating(records, scopeId, userId, saved);
}
