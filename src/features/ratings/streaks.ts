import type { Records } from '../../records/records.js';
import type { Player } from './player.js';

const PRUNED_AT_ONCE = 100;

/** A streak lives until a whole day passes without a solve. */
export function streakOn(day: number, player: Player | undefined): number {
  return player?.streak && player.streak.day >= day - 1 ? player.streak.length : 0;
}

export function withPuzzleResult(player: Player, day: number, solved: boolean): Player {
  const length = solved ? streakOn(day, player) + 1 : 0;
  return {
    ...player,
    streak: { day, length, longest: Math.max(length, player.streak?.longest ?? 0) },
  };
}

export async function rankStreak(
  records: Records,
  scopeId: string,
  userId: string,
  streak: Player['streak'],
): Promise<void> {
  const live = streak?.length ? streak : undefined;
  const [days, lengths] = [
    records.ranking('streak-days', scopeId),
    records.ranking('streaks', scopeId),
  ];
  // In this order a crash never leaves a length with no day to expire it.
  if (live) await days.set(userId, -live.day);
  await lengths.set(userId, live?.length);
  if (!live) await days.set(userId, undefined);
}

export async function dropLapsedStreaks(
  records: Records,
  scopeId: string,
  day: number,
): Promise<void> {
  const days = records.ranking('streak-days', scopeId);
  for (;;) {
    const lapsed = await days.top(0, Math.min(PRUNED_AT_ONCE, await days.countAbove(-(day - 1))));
    if (lapsed.length === 0) return;
    await Promise.all(lapsed.map(({ member }) => rankStreak(records, scopeId, member, undefined)));
  }
}
