import { z } from 'zod';
import { controlId, numberPart } from '../../chat/control-ids.js';
import { buttonRow, type Message, message } from '../../chat/message.js';
import { within } from '../../chat/place.js';
import { replacing } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { dayOf } from '../../tasks/clock.js';
import { smallPrint, userTag } from '../../text/markdown.js';
import { compact, say, separated, type Words } from '../../text/words.js';
import { defineShare, shareButton } from '../sharing/share.js';
import { isProvisional, ratingOn, ratingText } from './glicko.js';
import { PLAYER_RECORD, streaksOn } from './player.js';
import { TO_RANK } from './rank.js';
import { streakOn } from './streaks.js';

const PAGE_LENGTH = 10;
const BELOW_ANY_RATING = -1e6;
const LADDERS = ['ratings', 'streaks'] as const;
type Ladder = (typeof LADDERS)[number];

const pageParts = [z.enum(LADDERS), numberPart.pipe(z.int().nonnegative())] as const;
const pageId = controlId('ladder', ...pageParts);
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
  isShared: boolean = false,
): Promise<Message> {
  const day = dayOf(clock.now());
  if (ladder === 'streaks') await indexing.ofAll();
  const ranking = records.ranking(
    ladder === 'streaks' ? streaksOn(day, scopeId) : `ratings:${scopeId}`,
  );
  const standingOf = async (userId: string): Promise<Standing | undefined> => {
    const player = await records
      .of(PLAYER_RECORD)
      .get(within(scopeId, userId))
      .catch(() => undefined);
    const rating = ladder === 'ratings' && player?.rating ? ratingOn(day, player) : undefined;
    const score = ladder === 'ratings' ? Math.round(rating?.value ?? 0) : streakOn(day, player);
    if (score === 0) return undefined;
    return {
      userId,
      score: rating ? ratingText(rating) : say('leaderboard.days', { days: score }),
      place: rating && player?.trial ? undefined : 1 + (await ranking.countAbove(score)),
      provisional: rating !== undefined && isProvisional(rating),
    };
  };

  const found = await ranking.top(page * PAGE_LENGTH, PAGE_LENGTH + 1);
  if (ladder === 'ratings' && found.length <= PAGE_LENGTH) {
    // Those not yet ranked carry on where the ranked leave off.
    const skipped = Math.max(0, page * PAGE_LENGTH - (await ranking.countAbove(BELOW_ANY_RATING)));
    const unranked = records.ranking(`unranked:${scopeId}`);
    found.push(...(await unranked.top(skipped, PAGE_LENGTH + 1 - found.length)));
  }
  const rows = compact(
    await Promise.all(found.slice(0, PAGE_LENGTH).map(({ member }) => standingOf(member))),
  );
  const waiting = rows.filter(({ place }) => place === undefined);
  const own = isShared ? undefined : await standingOf(person.id);
  const mayEnter = ladder !== 'ratings' || (await settings.recent(scopeId)).challenges !== false;
  const other = ladder === 'ratings' ? 'streaks' : 'ratings';
  return message(
    say('leaderboard.heading', { title: say(`leaderboard.${ladder}`), page: page + 1 }),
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
        page > 0 && { id: pageId(ladder, page - 1), label: say('button.back') },
        found.length > PAGE_LENGTH && { id: pageId(ladder, page + 1), label: say('button.next') },
        { id: pageId(other, 0), label: say(`leaderboard.${other}`) },
        rows.length > 0 && shareButton(shareId(ladder, page)),
      ),
  );
}

export const leaderboardControl = defineControl(pageId, async (request, services, [ladder, page]) =>
  replacing(await leaderboardPage(request, services, ladder, page)),
);

export const shareLeaderboard = defineShare(
  shareId,
  async (request, services, [ladder, page]) =>
    (await leaderboardPage(request, services, ladder, page, true)).blocks,
);
