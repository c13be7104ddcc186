import { within } from '../../chat/place.js';
import { range } from '../../games/grid.js';
import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../records/kind.js';
import { isDamaged } from '../../store/storage.js';
import { resultOf } from '../../tables/state.js';
import { tableAddress } from '../../tables/stored/record.js';
import { including, otherSide, SIDES, type Table } from '../../tables/table.js';
import { changePlayer, NEW_PLAYER, seasonOf, withSeason } from '../ratings/player.js';
import { currentSeason } from '../ratings/seasons.js';
import {
  type Arena,
  ARENA_RECORD,
  changeArena,
  pairingId,
  readArena,
  withEntrant,
  withoutForgotten,
} from './record.js';
import { winnersOf } from './standings.js';

/**
 * Takes a game out of those in hand, and counts it if it had a result. A game with no table is
 * void. This changes nothing the second time.
 */
function withGameEnded(
  arena: Arena,
  id: string,
  table: Table | undefined,
  now: number,
  isBlocked: boolean = false,
): Arena {
  const pairing = arena.pairings.find((one) => one.id === id);
  if (!pairing) return arena;
  const result = table && resultOf(table);
  const isTableLost = !table || isBlocked || table.ending?.how === 'channelDeleted';
  const rest = {
    ...arena,
    pairings: arena.pairings.filter((one) => one !== pairing),
    threads: arena.threads.filter((threadId) => !isTableLost || threadId !== pairing.threadId),
  };
  const absent = table?.ending?.how === 'voided' ? table.ending.absent : undefined;
  if (absent !== undefined)
    return withEntrant(rest, pairing.players[absent], ({ absences = 0 }) => ({
      isIn: false,
      absences: absences + 1,
      absentAt: now,
    }));
  if (result === undefined) return rest;
  return SIDES.reduce<Arena>((next, side) => {
    const [opponent, hasWon] = [pairing.players[otherSide(side)], result === side];
    return withEntrant(next, pairing.players[side], (one) => ({
      isIn: one.isIn && (hasWon || table?.ending?.how !== 'forfeited'),
      freeSince: now,
      results: one.results + (hasWon ? 'w' : 'l'),
      beaten: hasWon ? [...one.beaten, opponent] : one.beaten,
      firstMoves: one.firstMoves + (side === 0 ? 1 : -1),
      lastOpponent: opponent,
    }));
  }, rest);
}

export function countGame(
  arena: Arena,
  id: string,
  table: Table | undefined,
  services: Services,
): Promise<Arena> {
  const { reconciler, clock, records } = services;
  const isBlocked = table && reconciler.isBlocked(tableAddress(table));
  return changeArena(arena, services, (latest) =>
    withoutForgotten(withGameEnded(latest, id, table, clock.now(), isBlocked), records),
  );
}

export async function scoreFinished(table: Table, services: Services): Promise<void> {
  if (!table.event) return;
  const place = { scopeId: table.scopeId, channelId: table.event.channelId };
  const arena = await readArena(place, services).catch((error: unknown) => {
    // The game itself can still be recorded.
    if (!isDamaged(error)) throw error;
  });
  if (arena) await countGame(arena, table.id, table, services);
}

function withoutPoint(arena: Arena, table: Table): Arena {
  const result = resultOf(table);
  const isOurs = range(arena.pairingsMade).some((number) => pairingId(arena, number) === table.id);
  if (
    arena.stage !== 'running' ||
    result === undefined ||
    !isOurs ||
    arena.voided?.includes(table.id)
  )
    return arena;
  const players = table.sides.map(({ owner }) => ('id' in owner ? owner.id : ''));
  return SIDES.reduce<Arena>(
    (next, side) =>
      withEntrant(
        next,
        isForgotten(players[side] ?? '') ? '' : (players[side] ?? ''),
        ({ results, beaten }) => {
          // A forgotten opponent goes by another placeholder in each record.
          const other = players[otherSide(side)] ?? '';
          const index = beaten.findLastIndex((one) =>
            isForgotten(other) ? isForgotten(one) : one === other,
          );
          return result === side
            ? { results: results.replace(/w(?=l*$)/, ''), beaten: beaten.toSpliced(index, 1) }
            : { results: results.replace(/l(?=w*$)/, '') };
        },
      ),
    { ...arena, voided: including(arena.voided, table.id) },
  );
}

/** Takes back a game's point, once, if its arena is still running. */
export async function takeBackPoint(table: Table, { records }: Services): Promise<void> {
  if (!table.event) return;
  const key = within(table.scopeId, table.event.channelId);
  await records.of(ARENA_RECORD).update(key, (arena) => arena && withoutPoint(arena, table));
}

/** A player's record lists the arenas that they have won, so this can be repeated. */
export async function awardTitle(arena: Arena, services: Services): Promise<void> {
  const season = await currentSeason(arena.scopeId, services.records);
  for (const userId of winnersOf(arena).filter((one) => !isForgotten(one)))
    await changePlayer(arena.scopeId, userId, services, (player = NEW_PLAYER) =>
      Object.values(player.seasons).some(({ titles }) => titles?.includes(arena.id))
        ? player
        : withSeason(player, season, {
            titles: including(seasonOf(player, season).titles, arena.id),
          }),
    );
}
