import { isForgotten } from '../../records/kind.js';
import type { InSeason } from './player.js';

/** What a place on the leaderboard takes. */
export const TO_RANK = { games: 5, opponents: 3 };

export type Trial = NonNullable<InSeason['trial']>;

/** The forgotten count for nothing, since they may all be one person who is also among the rest. */
export function progressOf({ games, opponents }: Trial): typeof TO_RANK {
  return { games, opponents: opponents.filter((userId) => !isForgotten(userId)).length };
}

/** Undefined once the player is ranked. */
export function trialAfter(trial: Trial | undefined, met: readonly string[]): Trial | undefined {
  if (!trial) return undefined;
  const next = { games: trial.games + 1, opponents: [...new Set([...trial.opponents, ...met])] };
  const { games, opponents } = progressOf(next);
  return games >= TO_RANK.games && opponents >= TO_RANK.opponents ? undefined : next;
}
