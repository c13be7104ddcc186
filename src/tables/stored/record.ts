import { createHash } from 'node:crypto';
import { z } from 'zod';
import { within } from '../../chat/place.js';
import { addressOf, isForgotten, type RecordKind } from '../../records/kind.js';
import type { Listing } from '../../store/storage.js';
import { say } from '../../text/words.js';
import type { Game } from '../game.js';
import { isLive, moversOf, replay } from '../state.js';
import {
  authorSchema,
  commonSchema,
  peopleIn,
  type SideIndex,
  type Table,
  TABLE_FORMAT,
  type TableId,
} from '../table.js';

function replays(table: Table): boolean {
  try {
    return replay(table).steps.length === table.log.length;
  } catch {
    return false;
  }
}

/** Reads a stored table of any of these games. */
export function tableSchema(games: readonly Game[]): z.ZodType<Table> {
  const schemas = games.map((game) =>
    commonSchema.extend({
      game: z.literal(game.name).transform(() => game),
      rules: z.int().max(game.rulesVersion),
      setup: game.setupSchema,
      log: z.array(z.intersection(authorSchema, game.moveSchema)),
    }),
  );
  return z.discriminatedUnion('game', schemas as [(typeof schemas)[number]]).refine(replays);
}

const versions = z.object({ format: z.number(), game: z.string(), rules: z.number() });

/** Whether an unreadable table is of a later format, a later game, or later rules. */
export function isNewerTable(record: unknown, games: readonly Game[]): boolean {
  const stored = versions.safeParse(record).data;
  if (!stored) return false;
  const game = games.find(({ name }) => name === stored.game);
  return stored.format > TABLE_FORMAT || !game || stored.rules > game.rulesVersion;
}

export function tableKey({ scopeId, id }: TableId): string {
  return within(scopeId, id);
}

export function tableAddress(table: TableId): string {
  return addressOf(TABLE_RECORD, tableKey(table));
}

/** So that a ranking's name tells of nobody, even if a damaged record leaves it behind. */
function hashOf(...userIds: string[]): string {
  return createHash('sha256').update(userIds.toSorted().join()).digest('hex').slice(0, 16);
}

/** The ranking of the games in which two people moved against each other. */
export function meetingsOf(scopeId: string, one: string, other: string): string {
  return `meetings:${scopeId}:${hashOf(one, other)}`;
}

/** The ranking of the games that have moved a person's rating in a season, and are not void. */
export function ratedGamesOf(scopeId: string, season: number, userId: string): string {
  return `rated:${scopeId}:${season}:${hashOf(userId)}`;
}

function listings(table: Table): Listing[] {
  const { scopeId, id, endedAt, log } = table;
  if (endedAt === undefined || log.length === 0) return [];
  const known = (side: SideIndex): string[] =>
    moversOf(table, side).filter((userId) => !isForgotten(userId));
  const others = known(1);
  const meetings = known(0).flatMap((one) => others.map((two) => meetingsOf(scopeId, one, two)));
  const { changes = [], season = 1, voiding } = table.settlement ?? {};
  const rated = voiding ? [] : changes.map(({ userId }) => ratedGamesOf(scopeId, season, userId));
  return [`games:${scopeId}`, ...meetings, ...rated].map((ranking) => ({
    ranking,
    member: id,
    score: endedAt,
  }));
}

/** A table, from its start for as long as it is kept. Finished ones are ranked by when they ended. */
export const TABLE_RECORD: RecordKind<Table> = {
  name: 'table',
  format: TABLE_FORMAT,
  schema: tableSchema,
  isNewer: isNewerTable,
  damaged: say('failure.damagedGame'),
  export: 'always',
  purge: 'withScope',
  peopleIn,
  openness: (table) =>
    table.isClosed ? 'closed' : table.series && isLive(table) ? 'holdsPlace' : 'open',
  rankings: ['games', 'meetings', 'rated'],
  listings,
  forget(table, userId, records) {
    const settlement = table.settlement && {
      ...table.settlement,
      changes: table.settlement.changes.filter((change) => change.userId !== userId),
    };
    return records.anonymised(TABLE_RECORD, { ...table, settlement }, userId);
  },
};
