import { compact } from '../../text/words.js';
import type { Player } from './player.js';

/** A streak lives until a whole day passes without a solve. */
export function streakOn(day: number, player: Player | undefined): number {
  return player?.streak && player.streak.day >= day - 1 ? player.streak.length : 0;
}

export function isSolvedOn(day: number, player: Player | undefined): boolean {
  return player?.streak?.day === day && player.streak.length > 0;
}

/** How many tries a day took, if it is one of the last two of the streak. */
export function triesOn(day: number, player: Player | undefined): number | undefined {
  const { day: last = -Infinity, length = 0, tries = [] } = player?.streak ?? {};
  return day <= last && last - day < Math.min(length, 2) ? (tries[last - day] ?? 1) : undefined;
}

/** `tries` is undefined for a failure. */
export function withPuzzleResult(player: Player, day: number, tries: number | undefined): Player {
  const length = tries ? streakOn(day, player) + 1 : 0;
  const longest = Math.max(length, player.streak?.longest ?? 0);
  return {
    ...player,
    streak: {
      day,
      length,
      longest,
      tries: compact([tries, tries ? triesOn(day - 1, player) : undefined]),
    },
  };
}
