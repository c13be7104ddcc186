import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../records/kind.js';
import { isDamaged } from '../../store/storage.js';
import { resultOf } from '../../tables/state.js';
import { tableAddress } from '../../tables/stored/record.js';
import { including, otherSide, SIDES, type Table } from '../../tables/table.js';
import { NEW_PLAYER, PLAYER_RECORD, playerKey } from '../ratings/player.js';
import { type Arena, changeArena, readArena, withEntrant, withoutForgotten } from './record.js';
import { winnersOf } from './standings.js';

/**
 * Takes a game out of those in hand, and counts it if it had a result. A game with no table is
 * void. This changes nothing the second time.
 */
export function withGameEnded(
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

/** A player's record lists the arenas that they have won, so this can be repeated. */
export async function awardTitle(arena: Arena, { records }: Services): Promise<void> {
  for (const userId of winnersOf(arena).filter((one) => !isForgotten(one)))
    await records
      .of(PLAYER_RECORD)
      .update(playerKey(arena.scopeId, userId), (player = NEW_PLAYER) =>
        player.titles?.includes(arena.id)
          ? player
          : { ...player, titles: including(player.titles, arena.id).slice() },
      );
}
