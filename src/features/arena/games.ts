import { unlessRefused } from '../../chat/refusal.js';
import type { Services } from '../../handlers/services.js';
import { endGame } from '../../handlers/tables/alarms.js';
import { unlessUnreadable } from '../../store/storage.js';
import { type Plan, ratedIfFit, seated } from '../../tables/plan.js';
import { isLive } from '../../tables/state.js';
import { tableAddress } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { MINUTE } from '../../tasks/clock.js';
import { gameNamed } from '../challenges/begin.js';
import { type Arena, changeArena, type Pairing } from './record.js';
import { countGame } from './scoring.js';

// An arena's games in hand, and their tables.

export const LAPSES_TO_FORFEIT = 3;
const STRANDED_AFTER = 2 * MINUTE;

export function planOf(arena: Arena, { id, players }: Pairing, services: Services): Plan {
  const { channelId, clock, language, style } = arena;
  const game = gameNamed(arena.game, services);
  const plan = {
    id,
    game,
    clock,
    language,
    style,
    setup: game.challengeSetup?.(services.random),
    sides: [seated(players[0]), seated(players[1])] as const,
    event: { channelId, lapsesToForfeit: LAPSES_TO_FORFEIT },
  };
  return ratedIfFit(plan, { isInstalled: true }, services.random);
}

/** Undefined if its thread holds another game, or a record that cannot be read. */
function tableOf(
  arena: Arena,
  pairing: Pairing,
  channelId: string,
  services: Services,
): Promise<Table | undefined> {
  const [{ scopeId }, { tables }] = [arena, services];
  const find = async (): Promise<Table | undefined> => {
    const table = await tables.get({ scopeId, id: pairing.id });
    const isOpen = pairing.isOpen || (table && (await tables.hasBegun(table)));
    return isOpen ? table : tables.open({ scopeId, channelId }, planOf(arena, pairing, services));
  };
  return find().catch(unlessRefused).catch(unlessUnreadable);
}

/** Ends a game in hand with nothing won or lost, unless it has just ended by itself. */
export async function voidGame(arena: Arena, { id }: Pairing, services: Services): Promise<Arena> {
  const tableId = { scopeId: arena.scopeId, id };
  const table =
    (await endGame(tableId, 'voided', services)) ?? (await services.tables.get(tableId));
  return countGame(arena, id, table, services);
}

/** Where the bot cannot post there are no pings and no clock, so only players who keep moving will finish. */
function isStranded(table: Table, { reconciler, clock }: Services): boolean {
  return (
    reconciler.isBlocked(tableAddress(table)) &&
    (table.log.length === 0 || clock.now() - table.activeAt >= STRANDED_AFTER)
  );
}

/** Opens the tables that are not yet open, and catches up with any that ended unnoticed. */
export async function tendGames(arena: Arena, services: Services): Promise<Arena> {
  const opened = new Set<string>();
  await Promise.all(
    arena.pairings.map(async (pairing) => {
      if (pairing.threadId === undefined) return;
      const table = await tableOf(arena, pairing, pairing.threadId, services);
      if (!table || !isLive(table)) await countGame(arena, pairing.id, table, services);
      else if (isStranded(table, services)) await voidGame(arena, pairing, services);
      else if (!pairing.isOpen) opened.add(pairing.id);
    }),
  );
  return changeArena(arena, services, (latest) =>
    opened.size === 0
      ? latest
      : {
          ...latest,
          pairings: latest.pairings.map((one) =>
            opened.has(one.id) ? { ...one, isOpen: true } : one,
          ),
        },
  );
}
