import { within } from '../../chat/place.js';
import type { Feature } from '../../runtime/modules.js';
import { personName } from '../../tables/names.js';
import { isRated } from '../../tables/stakes.js';
import { say, separated, shortList, type Words } from '../../text/words.js';
import { archived, type RatingChange } from '../history/archive.js';
import { refuseCopyOfRated } from './copies.js';
import { ratingText } from './glicko.js';
import { leaderboard, leaderboardControl } from './leaderboard.js';
import { PLAYER_RECORD } from './player.js';
import { settle } from './settle.js';
import { stats } from './stats.js';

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
  controls: [leaderboardControl],
  records: [PLAYER_RECORD],
  onFinished: settle,
  vetHelp: refuseCopyOfRated,

  async hasPlayed({ scopeId }, userId, { records }) {
    const player = await records.of(PLAYER_RECORD).get(within(scopeId, userId));
    return player !== undefined && player.games.length > 0;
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
