import type { Place } from '../../chat/place.js';
import type { Services } from '../../handlers/services.js';
import { isForgotten } from '../../tables/table.js';
import { NEW_PLAYER, PLAYER_RECORD, playerKey, traceOwnRecord } from '../ratings/player.js';
import { voidGame } from './games.js';
import { type Arena, changeArena, readArena } from './record.js';
import { winnersOf } from './standings.js';

/** A player's record lists the arenas that they have won, so this can be repeated. */
export async function awardTitle(arena: Arena, services: Services): Promise<void> {
  const { records, clock } = services;
  for (const userId of winnersOf(arena).filter((one) => !isForgotten(one))) {
    const [players, key] = [records.of(PLAYER_RECORD), playerKey(arena.scopeId, userId)];
    await traceOwnRecord(records, arena.scopeId, userId, clock.now());
    await players.setAside(key);
    await players.update(key, (player = NEW_PLAYER) =>
      player.titles?.includes(arena.id)
        ? player
        : { ...player, titles: [...(player.titles ?? []), arena.id] },
    );
  }
}

/** Ends a deleted channel's arena with no winner. Its threads went with it, unannounced. */
export async function closeDeleted(place: Place, services: Services): Promise<void> {
  const found = await readArena(place, services);
  if (!found || found.stage === 'over') return;
  const endsAt = Math.min(found.endsAt, services.clock.now());
  const arena = await changeArena(found, services, (latest) => ({ ...latest, endsAt }));
  for (const pairing of arena.pairings) await voidGame(arena, pairing, services);
  await changeArena(arena, services, (latest) => ({ ...latest, stage: 'over' }));
}
