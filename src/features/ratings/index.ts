import type { Feature } from '../../handlers/feature.js';
import { personName } from '../../tables/view/names.js';
import { isRated } from '../../tables/stakes.js';
import { say, separated, shortList, type Words } from '../../text/words.js';
import { archived, type RatingChange } from '../history/archive.js';
import { refuseCopyOfRated } from './copies.js';
import { ratingOn, ratingText } from './glicko.js';
import { leaderboard, leaderboardControl, shareLeaderboard } from './leaderboard.js';
import { type Player, PLAYER_RECORD, playerKey } from './player.js';
import { settle } from './settle.js';
import { shareStats, stats } from './stats.js';

function changesLine(changes: readonly RatingChange[], listLength: number): Words {
  if (changes.length === 0) return say('ratings.unchanged');
  const each = changes.map(({ userId, before, after }) => {
    const change = Math.round(after.value) - Math.round(before.value);
    return separated(
      [personName(userId), ratingText(after), `(${change < 0 ? '−' : '+'}${Math.abs(change)})`],
      ' ',
    );
  });
  return say('ratings.changes', { changes: shortList(each, 2 * listLength) });
}

export const ratings: Feature = {
  commands: [stats, leaderboard],
  controls: [leaderboardControl, shareLeaderboard, shareStats],
  records: [PLAYER_RECORD],
  onFinished: settle,
  vetHelp: refuseCopyOfRated,

  async hasPlayed({ scopeId }, userId, { records }) {
    const player = await records.of(PLAYER_RECORD).get(playerKey(scopeId, userId));
    return player !== undefined && player.games.length > 0;
  },

  async ratingsOf(scopeId, userIds, { records }) {
    const read = async (userId: string): Promise<[string, Player | undefined]> => [
      userId,
      await records.readable(PLAYER_RECORD, playerKey(scopeId, userId)),
    ];
    const players = new Map(await Promise.all(userIds.map(read)));
    return (userId) => ratingOn(0, players.get(userId)).value;
  },

  async resultExtra(table, { records }) {
    if (!isRated(table)) return {};
    const [entry] = await archived(records, table.scopeId, [table.id]);
    return {
      line: (length) =>
        entry?.settled ? changesLine(entry.changes ?? [], length) : say('ratings.pending'),
    };
  },
};
