import { isForgotten } from '../../records/kind.js';
import type { Player } from './player.js';

/** What a place on the leaderboard takes. */
export const TO_RANK = { games: 5, opponents: 3 };

type Trial = NonNullable<Player['trial']>;

/** The forgotten count as one, since they may all be the same person. */
export function progressOf({ games, opponents }: Trial): typeof TO_RANK {
  const known = opponents.filter((userId) => !isForgotten(userId)).length;
  return { games, opponents: known + Number(known < opponents.length) };
}

/** Undefined once the player is ranked. */
export function trialAfter(trial: Trial | undefined, met: readonly string[]): Trial | undefined {
  if (!trial) return undefined;
  const next = { games: trial.games + 1, opponents: [...new Set([...trial.opponents, ...met])] };
  const { games, opponents } = progressOf(next);
  return games >= TO_RANK.games && opponents >= TO_RANK.opponents ? undefined : next;
}
