import { z } from 'zod';
import { homeScope, within } from '../../../chat/place.js';
import type { StarsMove } from '../rules/game.js';
import { moveSchema } from '../table.js';
import { dayOf } from '../../../tasks/clock.js';
import type { Ranking } from '../../../store/storage.js';
import type { RecordKind, Records } from '../../../records/records.js';
import type { Services } from '../../../handlers/services.js';
import { OWN_RECORD, PLAYER_RECORD } from '../../../features/ratings/player.js';

// A person's one try of the day, wherever they make it. It deletes itself once the day is over.

const TRACE = 'try';
const SWEPT_AT_ONCE = 100;
const SERVERS_SEARCHED = 100;

const schema = z.object({ format: z.literal(1), day: z.int(), moves: z.array(moveSchema) });

export const TRY_RECORD: RecordKind<z.output<typeof schema>> = {
  name: 'try',
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'never',
  forget: {
    async erase({ scopeId, userId }, { records }) {
      if (scopeId !== homeScope(userId)) return;
      await records.erase(TRY_RECORD, userId, userId, () => undefined);
      await triers(records).set(userId, undefined);
    },
  },
};

/** Scored by minus the day of each person's try. */
function triers({ storage }: Records): Ranking {
  return storage.ranking('tries');
}

/** Not set aside, since a copy would never be deleted. */
async function dropIfDamaged(records: Records, userId: string): Promise<void> {
  const key = `${TRY_RECORD.name}:${userId}`;
  const record = await records.storage.peek(key);
  if (record !== undefined && records.stateOf({ key, record }) === 'damaged')
    await records.storage.overwrite({ key, record: undefined });
}

/** The first release kept a try in each server's record of the player. This server's comes first. */
async function tryInAServer(
  records: Records,
  scopeId: string,
  userId: string,
  day: number,
): Promise<StarsMove[] | undefined> {
  const traces = records.traces(userId);
  // Games are traced with their times, and own records with none.
  const untimed = await traces.top(await traces.countAbove(0), SERVERS_SEARCHED);
  const others = untimed
    .map(({ member }) => member.split(':'))
    .flatMap(([scope = '', id]) => (id === OWN_RECORD ? [scope] : []));
  const players = await Promise.all(
    [...new Set([scopeId, ...others])].map((one) =>
      records.readable(PLAYER_RECORD, within(one, userId)),
    ),
  );
  return players.find((player) => player?.puzzle?.day === day)?.puzzle?.moves;
}

export async function movesOn(
  day: number,
  records: Records,
  scopeId: string,
  userId: string,
): Promise<readonly StarsMove[]> {
  await dropIfDamaged(records, userId);
  const stored = await records.of(TRY_RECORD).get(userId);
  if (stored?.day === day) return stored.moves;
  return (await tryInAServer(records, scopeId, userId, day)) ?? [];
}

/** `extend` is given the day's stored moves, if there are any, and may refuse by throwing. */
export async function extendTry(
  day: number,
  records: Records,
  userId: string,
  extend: (moves: readonly StarsMove[] | undefined) => StarsMove[],
): Promise<readonly StarsMove[]> {
  await triers(records).set(userId, -day);
  await records.trace(userId, homeScope(userId), TRACE);
  const saved = await records.of(TRY_RECORD).update(userId, (stored) => ({
    format: 1,
    day,
    moves: extend(stored?.day === day ? stored.moves : undefined),
  }));
  return saved?.moves ?? [];
}

export async function sweepTries({ records, clock }: Services): Promise<void> {
  const [today, days] = [dayOf(clock.now()), triers(records)];
  const sweep = async (userId: string): Promise<void> => {
    await dropIfDamaged(records, userId);
    const kept = await records
      .of(TRY_RECORD)
      .update(userId, (stored) => (stored && stored.day >= today ? stored : undefined));
    if (!kept) await records.untrace(userId, homeScope(userId), TRACE);
    await days.set(userId, kept && -kept.day);
  };
  for (;;) {
    const over = await days.top(0, Math.min(SWEPT_AT_ONCE, await days.countAbove(-today)));
    if (over.length === 0) return;
    await Promise.all(over.map(({ member }) => sweep(member)));
  }
}
