import { z } from 'zod';
import { controlId, numberPart } from '../../chat/control-ids.js';
import { buttonRow, message, type Message } from '../../chat/message.js';
import { within } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import { replacing } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { dayOf } from '../../tasks/clock.js';
import { smallPrint, userTag } from '../../text/markdown.js';
import { compact, say, separated, type Words } from '../../text/words.js';
import { defineShare, shareButton } from '../sharing/share.js';
import { isProvisional, ratingOn, ratingText } from './glicko.js';
import { ladderOf, PLAYER_RECORD, seasonOf, streaksOn } from './player.js';
import { TO_RANK } from './rank.js';
import { currentSeason } from './seasons.js';
import { streakOn } from './streaks.js';

const PAGE_LENGTH = 10;
const BELOW_ANY_RATING = -1e6;
const LADDERS = ['ratings', 'streaks'] as const;
type Ladder = (typeof LADDERS)[number];

const pageParts = [z.enum(LADDERS), numberPart.pipe(z.int().nonnegative())] as const;
const pageId = controlId('ladder', ...pageParts);
/** A past season, and the page. */
const pastPageId = controlId('pastLadder', numberPart.pipe(z.int()), pageParts[1]);
const shareId = controlId('shareLadder', ...pageParts);

interface Standing {
  readonly userId: string;
  /** Undefined for someone who is not yet ranked. */
  readonly place: number | undefined;
  readonly score: Words;
  readonly provisional: boolean;
}

function ownLine({ place, score }: Standing): Words {
  return place === undefined
    ? say('leaderboard.ownUnranked', { score })
    : say('leaderboard.own', { place, score });
}

export async function leaderboardPage(
  { scopeId, person }: Origin,
  { records, clock, settings, indexing }: Services,
  ladder: Ladder,
  page: number,
  { isShared = false, season: wanted }: { isShared?: boolean; season?: number } = {},
): Promise<Message> {
  const day = dayOf(clock.now());
  const current = await currentSeason(scopeId, records);
  const season = wanted ?? current;
  if (season < 1 || season > current) throw refusal('season.unknown', { season: current });
  const isPast = season < current;
  const turnTo = (other: number): string =>
    isPast ? pastPageId(season, other) : pageId(ladder, other);
  if (ladder === 'streaks') await indexing.ofAll();
  const ranking = records.ranking(
    ladder === 'streaks' ? streaksOn(day, scopeId) : ladderOf('ratings', scopeId, season),
  );
  const standingOf = async (userId: string): Promise<Standing | undefined> => {
    const player = await records
      .of(PLAYER_RECORD)
      .get(within(scopeId, userId))
      .catch(() => undefined);
    const part = seasonOf(player, season);
    const rating =
      ladder === 'ratings'
        ? part.rating && (isPast ? part.rating : ratingOn(day, part))
        : undefined;
    const score = ladder === 'ratings' ? Math.round(rating?.value ?? 0) : streakOn(day, player);
    if (score === 0 || player?.isBarred || (rating && part.trial?.games === 0)) return undefined;
    return {
      userId,
      score: rating ? ratingText(rating) : say('leaderboard.days', { days: score }),
      place: rating && part.trial ? undefined : 1 + (await ranking.countAbove(score)),
      provisional: rating !== undefined && isProvisional(rating),
    };
  };

  const found = await ranking.top(page * PAGE_LENGTH, PAGE_LENGTH + 1);
  if (ladder === 'ratings' && found.length <= PAGE_LENGTH) {
    // Those not yet ranked carry on where the ranked leave off.
    const skipped = Math.max(0, page * PAGE_LENGTH - (await ranking.countAbove(BELOW_ANY_RATING)));
    const unranked = records.ranking(ladderOf('unranked', scopeId, season));
    found.push(...(await unranked.top(skipped, PAGE_LENGTH + 1 - found.length)));
  }
  const rows = compact(
    await Promise.all(found.slice(0, PAGE_LENGTH).map(({ member }) => standingOf(member))),
  );
  const waiting = rows.filter(({ place }) => place === undefined);
  const own = isShared ? undefined : await standingOf(person.id);
  const mayEnter =
    !isPast && (ladder !== 'ratings' || (await settings.recent(scopeId)).challenges !== false);
  const title = say(`leaderboard.${ladder}`);
  const other = ladder === 'ratings' ? 'streaks' : 'ratings';
  return message(
    say('leaderboard.heading', {
      title: ladder === 'ratings' && current > 1 ? say('season.title', { title, season }) : title,
      page: page + 1,
    }),
    // The dot is escaped because Discord would renumber a list, and places can be shared.
    ...rows.map(
      ({ place, userId, score }) =>
        place !== undefined && separated([`${place}\\.`, userTag(userId), score], ' '),
    ),
    waiting.length > 0 && say('leaderboard.unranked', TO_RANK),
    ...waiting.map(({ userId, score }) => separated([userTag(userId), score], ' ')),
    rows.length === 0 && say('leaderboard.empty'),
    own ? ownLine(own) : mayEnter && say(`leaderboard.enter.${ladder}`),
    [...rows, own].some((row) => row?.provisional) && smallPrint(say('ratings.provisional')),
    !isShared &&
      buttonRow(
        page > 0 && { id: turnTo(page - 1), label: say('button.back') },
        found.length > PAGE_LENGTH && { id: turnTo(page + 1), label: say('button.next') },
        { id: pageId(other, 0), label: say(`leaderboard.${other}`) },
        rows.length > 0 && !isPast && shareButton(shareId(ladder, page)),
      ),
  );
}

export const LEADERBOARD_CONTROLS = [
  defineControl(pageId, async (request, services, [ladder, page]) =>
    replacing(await leaderboardPage(request, services, ladder, page)),
  ),
  defineControl(pastPageId, async (request, services, [season, page]) =>
    replacing(await leaderboardPage(request, services, 'ratings', page, { season })),
  ),
  defineShare(
    shareId,
    async (request, services, [ladder, page]) =>
      (await leaderboardPage(request, services, ladder, page, { isShared: true })).blocks,
  ),
];
