import { unlessRefused } from '../../chat/refusal.js';
import type { Services } from '../../handlers/services.js';
import { scopeIn } from '../../records/kind.js';
import { unlessUnreadable } from '../../store/storage.js';
import { isAtTable } from '../../tables/seats/removal.js';
import { isLive } from '../../tables/state.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { takeOutOfArena } from '../arena/hosting.js';
import { ARENA_RECORD } from '../arena/record.js';
import { inTurn } from '../challenges/begin.js';
import { changeChallenge } from '../challenges/limits.js';
import { type Challenge, CHALLENGE_RECORD } from '../challenges/record.js';

/**
 * Takes a person out of their arenas, challenges and games, in one scope or in all. Arenas and challenges
 * come first, so that no game begins meanwhile. It can be repeated.
 */
export async function withdrawFromAll(
  userId: string,
  cause: 'barred' | 'forgotten',
  services: Services,
  scopeId?: string,
): Promise<void> {
  const { records, tables } = services;
  const open = async (): Promise<string[]> =>
    (await records.atLeast('open', records.withPerson(userId))).filter(
      (address) => scopeId === undefined || scopeIn(address) === scopeId,
    );
  for (const address of await open()) {
    const arena = await records.readableAt(ARENA_RECORD, address);
    if (arena)
      await takeOutOfArena(arena, userId, cause === 'barred' ? cause : undefined, services);
    const challenge = await records.readableAt(CHALLENGE_RECORD, address);
    if (challenge)
      await inTurn(challenge, services, () =>
        changeChallenge(challenge, services, (latest) => latest && calledOff(latest, userId)),
      );
  }
  for (const address of await open()) {
    const table = await records.readableAt(TABLE_RECORD, address);
    const after =
      table &&
      (await withdrawFrom(table, userId, cause === 'barred' ? 'void' : 'resign', services));
    if (after) await tables.settle(after).catch(unlessUnreadable);
  }
}

export async function withdrawFrom(
  table: Table,
  userId: string,
  orElse: 'void' | 'resign',
  { tables }: Services,
): Promise<Table | undefined> {
  if (!isLive(table) || !isAtTable(table, userId)) return table;
  const after = await tables
    .act(table, 'bot', { kind: 'withdraw', userId, orElse })
    .catch(unlessRefused);
  return after ?? tables.get(table);
}

function calledOff(challenge: Challenge, userId: string): Challenge {
  const { by, opponent, outcome } = challenge;
  if (outcome) return challenge;
  if (userId !== by && userId !== opponent) return { ...challenge, accepted: undefined };
  return { ...challenge, outcome: { how: userId === by ? 'cancelled' : 'declined', by: userId } };
}
