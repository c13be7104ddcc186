import type { Feature } from '../../handlers/feature.js';
import type { Ratings } from '../../handlers/services.js';
import type { Records } from '../../records/records.js';
import type { RatingChange } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { say, separated, shortList, type Words } from '../../text/words.js';
import { ratingOn, ratingText, signed } from './glicko.js';
import { LEADERBOARD_CONTROLS } from './leaderboard.js';
import { highestBeaten, PLAYER_RECORD, playerKey, seasonOf } from './player.js';
import { currentSeason, SEASONS_RECORD, seasonSurface } from './seasons.js';
import { settle } from './settle.js';
import { shareStats } from './stats.js';

function changesLine(changes: readonly RatingChange[], listLength: number): Words {
  if (changes.length === 0) return say('ratings.unchanged');
  const each = changes.map(({ userId, before, after }) => {
    const change = Math.round(after.value) - Math.round(before.value);
    return separated([personName(userId), ratingText(after), `(${signed(change)})`], ' ');
  });
  return say('ratings.changes', { changes: shortList(each, 2 * listLength) });
}

export const ratings: Feature = {
  controls: [...LEADERBOARD_CONTROLS, shareStats],
  records: [PLAYER_RECORD, SEASONS_RECORD],
  surfaces: [seasonSurface],
  onFinished: settle,
  async resultExtra({ rated, settlement }) {
    if (!rated || settlement?.voiding) return {};
    return {
      line: (length) =>
        settlement?.isPaid ? changesLine(settlement.changes, length) : say('ratings.pending'),
    };
  },
};

export function ratingsSource(records: Records): Ratings {
  return {
    async hasPlayed(scopeId, userId) {
      const player = await records.of(PLAYER_RECORD).get(playerKey(scopeId, userId));
      return player !== undefined && player.games.length > 0;
    },

    highestBeaten: async (scopeId, userId) =>
      highestBeaten(await records.readable(PLAYER_RECORD, playerKey(scopeId, userId))),
    async of(scopeId, userIds) {
      const season = await currentSeason(scopeId, records);
      const read = async (userId: string): Promise<[string, number]> => [
        userId,
        ratingOn(
          0,
          seasonOf(await records.readable(PLAYER_RECORD, playerKey(scopeId, userId)), season),
        ).value,
      ];
      return Object.fromEntries(await Promise.all(userIds.map(read)));
    },
  };
}
