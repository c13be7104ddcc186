import type { Player } from './player.js';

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
