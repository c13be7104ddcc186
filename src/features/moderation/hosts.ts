import { message } from '../../chat/message.js';
import { keyOf } from '../../chat/place.js';
import { privately, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { actorFor } from '../../handlers/actor.js';
import type { Services } from '../../handlers/services.js';
import { act, liveTable } from '../../handlers/tables/act.js';
import type { Stamp } from '../../tables/guards.js';
import { requireAllowed } from '../../tables/permissions.js';
import { isAtTable } from '../../tables/seats/removal.js';
import { isLive } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { say } from '../../text/words.js';
import { arenaMeant, partIn, takeOutOfArena } from '../arena/hosting.js';
import { type Arena, ARENA_RECORD } from '../arena/record.js';
import { tablesWith } from '../history/find.js';
import { logAct } from './log.js';
import { withdrawFrom } from './withdraw.js';

// What hosts do to other people's games, which the log of acts keeps.

async function arenaAt(
  origin: Origin,
  table: Table | undefined,
  services: Services,
): Promise<Arena | undefined> {
  const place = table?.event ? { ...origin, channelId: table.event.channelId } : arenaMeant(origin);
  return services.records.readable(ARENA_RECORD, keyOf(place));
}

export async function resetGame(origin: Origin, services: Services, stamp?: Stamp): Promise<Reply> {
  const table = await liveTable(origin, services, { stamp });
  const inEvent = table.event && partIn(await arenaAt(origin, table, services), origin.person.id);
  const action = { kind: 'reset', isConfirmed: stamp !== undefined } as const;
  const reply = await act(origin, services, action, { stamp: { id: table.id }, inEvent });
  await logAct(origin, services, { kind: 'reset', detail: table.id });
  return reply;
}

/** Says whether the person was in a running arena here. Any game of theirs in it is void. */
async function removeFromArena(
  origin: Origin,
  table: Table | undefined,
  userId: string,
  services: Services,
): Promise<boolean> {
  const arena = await arenaAt(origin, table, services);
  if (arena?.stage !== 'running' || partIn(arena, userId) !== 'entrant') return false;
  const actor = await actorFor('directEvent', origin, services);
  requireAllowed({ ...actor, inEvent: partIn(arena, origin.person.id) }, { kind: 'directEvent' });
  const { pairings } = await takeOutOfArena(arena, userId, 'removed', services);
  const ids = pairings.filter(({ players }) => players.includes(userId)).map(({ id }) => id);
  for (const game of await tablesWith(ids, arena.scopeId, services))
    await withdrawFrom(game, userId, 'void', services);
  return true;
}

/** From the channel's own game if they are in it, and otherwise from its arena. */
export async function removePerson(
  origin: Origin,
  services: Services,
  userId: string,
): Promise<Reply> {
  const [table, person] = [await services.tables.in(origin), personName(userId)];
  const isInGame = table && isLive(table) && !table.event && isAtTable(table, userId);
  const reply =
    !isInGame && (await removeFromArena(origin, table, userId, services))
      ? privately(message(say('remove.fromArena', { person })))
      : await act(
          origin,
          services,
          { kind: 'remove', userId },
          { inPlace: 'inLobby', otherwise: () => say('lobby.removed', { person }) },
        );
  await logAct(origin, services, { kind: 'remove', userId });
  return reply;
}
