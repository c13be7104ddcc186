import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../records/kind.js';
import { ratedGamesOf, TABLE_RECORD, tableKey } from '../../tables/stored/record.js';
import type { Table, TableId } from '../../tables/table.js';
import { tablesWith } from '../history/find.js';
import { changePlayer, seasonOf, withSeason } from './player.js';
import { TO_RANK, type Trial, trialAfter } from './rank.js';
import { currentSeason } from './seasons.js';
import { moversIn } from './settle.js';
import { opponentsIn, withoutGame } from './tally.js';

// Undoes what `settle` did. Every step can be repeated without effect.

/** Voids a finished game that has been settled, and gives it as it then stands. */
export function takeBack(id: TableId, services: Services): Promise<Table | undefined> {
  const { records } = services;
  const mark = (from: 'begun' | undefined, voiding: 'begun' | 'done'): Promise<Table | undefined> =>
    records
      .of(TABLE_RECORD)
      .update(tableKey(id), (table) =>
        table?.settlement?.isPaid && table.settlement.voiding === from
          ? { ...table, settlement: { ...table.settlement, voiding } }
          : table,
      );
  return records.queue.run(id.scopeId, async () => {
    const table = await mark(undefined, 'begun');
    if (table?.settlement?.voiding !== 'begun') return table;
    const season = await currentSeason(id.scopeId, records);
    await Promise.all(moversIn(table).map((userId) => debit(userId, table, season, services)));
    return mark('begun', 'done');
  });
}

async function debit(
  userId: string,
  table: Table,
  season: number,
  services: Services,
): Promise<void> {
  await changePlayer(table.scopeId, userId, services, async (player) => {
    if (!player || player.voided?.includes(table.id)) return player;
    // A game leaves the list only once it is done, since until then the list is its receipt.
    const earlier = await tablesWith(player.voided ?? [], table.scopeId, services);
    const receipts = earlier.filter(({ settlement }) => settlement?.voiding === 'begun');
    const voided = [...receipts, table].map(({ id }) => id);
    return { ...withoutGame(player, userId, table, season), voided };
  });
}

/** The games that have moved a person's rating in a season and are not void, newest first. */
export async function* ratedGames(
  scopeId: string,
  season: number,
  userId: string,
  services: Services,
): AsyncIterable<Table> {
  for await (const { member } of services.records
    .ranking(ratedGamesOf(scopeId, season, userId))
    .all())
    yield* await tablesWith([member], scopeId, services);
}

/** Counts again what a person has done towards a place, now that their games against `lost` are void. */
export function recountPlace(
  scopeId: string,
  season: number,
  userId: string,
  lost: readonly string[],
  services: Services,
): Promise<unknown> {
  const count = async (): Promise<Trial | undefined> => {
    let trial: Trial | undefined = { games: 0, opponents: [] };
    for await (const table of ratedGames(scopeId, season, userId, services))
      if (!(trial = trialAfter(trial, opponentsIn(table, userId)))) break;
    return trial;
  };
  return changePlayer(scopeId, userId, services, async (player) => {
    if (!player || !seasonOf(player, season).rating) return player;
    const trial = await count();
    // A place that was earned against people who have since been forgotten did not rest on these games.
    const stands =
      !trial ||
      (!seasonOf(player, season).trial &&
        trial.games >= TO_RANK.games &&
        lost.every((one) => !isForgotten(one) && trial.opponents.includes(one)));
    return withSeason(player, season, { trial: stands ? undefined : trial });
  });
}
