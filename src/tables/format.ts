import { z } from 'zod';
import { ENGLISH } from '../text/languages.js';
import type { Game } from './game.js';
import { replay } from './replay.js';
import { isBetweenPeople } from './stakes.js';
import { authorSchema, commonSchema, type Table, TABLE_FORMAT } from './table.js';

const formatOne = z.looseObject({ sides: z.array(z.looseObject({})), log: z.array(z.unknown()) });

const seating = z.object({ sides: commonSchema.shape.sides, soloist: z.string().optional() });

/** Format 1 worked this out each time that it was asked. */
function wasRated(old: Record<string, unknown>, games: readonly Game[]): boolean {
  const game = games.find(({ name }) => name === old.game);
  const [setup, seats] = [game?.setupSchema.safeParse(old.setup).data, seating.safeParse(old).data];
  if (!setup || !seats || !game?.wasRatable?.(setup)) return false;
  return isBetweenPeople({ sides: seats.sides, practiceUser: seats.soloist });
}

/** Format 1 had no take-backs, so the number of moves that its controls carry is the position. */
function upgraded(record: unknown, games: readonly Game[]): unknown {
  if ((record as { format?: unknown } | undefined)?.format !== 1) return record;
  const old = formatOne.safeParse(record).data;
  return (
    old && {
      ...old,
      format: TABLE_FORMAT,
      scopeId: old.guildId,
      position: old.log.length,
      language: ENGLISH,
      practiceUser: old.soloist,
      rated: wasRated(old, games),
      held: old.paused,
      sides: old.sides.map((side) => ({ ...side, autoMovers: side.autoRollers })),
    }
  );
}

function replays(table: Table): boolean {
  try {
    return replay(table).steps.length === table.log.length;
  } catch {
    return false;
  }
}

/** Reads a stored table of any of these games, in any format so far. */
export function tableSchema(games: readonly Game[]): z.ZodType<Table> {
  const schemas = games.map((game) =>
    commonSchema.extend({
      game: z.literal(game.name).transform(() => game),
      rules: z.int().max(game.rulesVersion),
      setup: game.setupSchema,
      log: z.array(z.intersection(authorSchema, game.moveSchema)),
    }),
  );
  const anyGame = z.discriminatedUnion('game', schemas as [(typeof schemas)[number]]);
  return z.preprocess((record) => upgraded(record, games), anyGame).refine(replays);
}

const versions = z.object({ format: z.number(), game: z.string(), rules: z.number() });

/** Whether an unreadable table is of a later format, a later game, or later rules. */
export function isNewerTable(record: unknown, games: readonly Game[]): boolean {
  const stored = versions.safeParse(record).data;
  if (!stored) return false;
  const game = games.find(({ name }) => name === stored.game);
  return stored.format > TABLE_FORMAT || !game || stored.rules > game.rulesVersion;
}
