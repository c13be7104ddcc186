import type { Place } from '../../chat/place.js';
import { Refused } from '../../chat/refusal.js';
import { MINUTE } from '../../tasks/clock.js';
import { UnreadableRecord } from '../../store/storage.js';
import { openTableIn } from '../../handlers/act.js';
import type { Services } from '../../handlers/services.js';
import { outcome } from '../../tables/events.js';
import { type Plan, ratedIfFit, seated } from '../../tables/plan.js';
import { isLive } from '../../tables/replay.js';
import type { Table } from '../../tables/table.js';
import { type Arena, changeArena, type Pairing } from './record.js';
import { endGame } from './scoring.js';

// An arena's games in hand, and their tables.

export const LAPSES_TO_FORFEIT = 3;
const STRANDED_AFTER = 2 * MINUTE;

function placeOf({ scopeId }: Arena, { threadId }: Pairing): Place {
  return { scopeId, channelId: threadId };
}

function planOf(
  arena: Arena,
  { id, players }: Pairing,
  { app, random }: Services,
): Plan | undefined {
  const { channelId, clock, language, style } = arena;
  const game = app.games.find(({ name }) => name === arena.game);
  const plan = game && {
    id,
    game,
    clock,
    language,
    style,
    setup: game.challengeSetup?.(random),
    sides: [seated(players[0]), seated(players[1])] as const,
    event: { channelId, lapsesToForfeit: LAPSES_TO_FORFEIT },
  };
  return plan && ratedIfFit(plan, { isInstalled: true }, random);
}

/** Undefined if its thread holds another game, or a record that cannot be read. */
async function tableOf(
  arena: Arena,
  pairing: Pairing,
  services: Services,
): Promise<Table | undefined> {
  const place = placeOf(arena, pairing);
  try {
    const plan = !pairing.isOpen && planOf(arena, pairing, services);
    const table = await (plan ? openTableIn(place, services, plan) : services.tables.read(place));
    return table?.id === pairing.id ? table : undefined;
  } catch (error) {
    if (error instanceof Refused || error instanceof UnreadableRecord) return undefined;
    throw error;
  }
}

/** Ends a game in hand with nothing won or lost, unless it has just ended by itself. */
export async function voidGame(arena: Arena, pairing: Pairing, services: Services): Promise<Arena> {
  const saved = await services.tables.changeIfThere(placeOf(arena, pairing), (table) => {
    if (table.id !== pairing.id || !isLive(table)) return outcome(table);
    return outcome({
      ...table,
      ending: { how: 'voided' },
      unposted: table.unposted ?? table.log.length,
    });
  });
  if (saved?.isChanged) void services.deliveries.post(saved, false);
  return endGame(
    arena,
    pairing.id,
    saved?.table.id === pairing.id ? saved.table : undefined,
    services,
  );
}

/** Where the bot cannot post there are no pings and no clock, so only players who keep moving will finish. */
function isStranded({ held, log, activeAt }: Table, now: number): boolean {
  return held && (log.length === 0 || now - activeAt >= STRANDED_AFTER);
}

/** Opens the tables that are not yet open, and catches up with any that ended unnoticed. */
export async function tendGames(arena: Arena, services: Services): Promise<Arena> {
  const opened = new Set<string>();
  await Promise.all(
    arena.pairings.map(async (pairing) => {
      const table = await tableOf(arena, pairing, services);
      if (!table || !isLive(table)) await endGame(arena, pairing.id, table, services);
      else if (isStranded(table, services.clock.now())) await voidGame(arena, pairing, services);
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
