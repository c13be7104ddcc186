import type { Ladder } from '../chat/control-id.js';
import type { Message } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import { dayOf } from '../ports/clock.js';
import { isProvisional } from '../records/ratings.js';
import { within } from '../records/shelves.js';
import { dropLapsedStreaks, streakOn } from '../records/streaks.js';
import { leaderboardMessage, type Standing } from '../views/leaderboard.js';
import type { Services } from './services.js';

const PAGE_LENGTH = 10;

export async function leaderboard(
  { guildId, member }: Origin,
  { shelves, clock }: Services,
  ladder: Ladder,
  page: number,
): Promise<Message> {
  const day = dayOf(clock.now());
  if (ladder === 'streaks') await dropLapsedStreaks(shelves, guildId, day);
  const ranking = shelves.ranking(ladder, guildId);
  const standingOf = async (userId: string): Promise<Standing[]> => {
    const player = await shelves.players.get(within(guildId, userId)).catch(() => undefined);
    const rating = ladder === 'ratings' ? player?.rating : undefined;
    const score = ladder === 'ratings' ? Math.round(rating?.value ?? 0) : streakOn(day, player);
    if (score === 0) return [];
    return [
      {
        userId,
        score,
        place: 1 + (await ranking.countAbove(score)),
        provisional: rating !== undefined && isProvisional(rating),
      },
    ];
  };

  const found = await ranking.top(page * PAGE_LENGTH, PAGE_LENGTH + 1);
  const rows = await Promise.all(found.slice(0, PAGE_LENGTH).map((row) => standingOf(row.member)));
  const [own] = await standingOf(member.id);
  return leaderboardMessage({
    ladder,
    page,
    rows: rows.flat(),
    own,
    hasMore: found.length > PAGE_LENGTH,
  });
}
