import { controlId, textPart } from '../../chat/control-ids.js';
import { type Block, buttonRow, message, type Message } from '../../chat/message.js';
import { isOutsideScope } from '../../chat/place.js';
import { refusal, type Refused } from '../../chat/refusal.js';
import type { Origin } from '../../chat/request.js';
import { LEVELS } from '../../games/levels.js';
import type { Services } from '../../handlers/services.js';
import type { Game } from '../../tables/game.js';
import type { Table } from '../../tables/table.js';
import { personName } from '../../tables/view/names.js';
import { dayOf } from '../../tasks/clock.js';
import { countdown, smallPrint } from '../../text/markdown.js';
import { type Maybe, say, shortList, type Words } from '../../text/words.js';
import { tablesWith } from '../history/find.js';
import { defineShare, shareButton } from '../sharing/share.js';
import { ratingChart } from './chart.js';
import { isProvisional, ratingOn, ratingText } from './glicko.js';
import {
  highestBeaten,
  NO_GAMES,
  type Player,
  PLAYER_RECORD,
  playerKey,
  seasonOf,
} from './player.js';
import { progressOf, TO_RANK } from './rank.js';
import { currentSeason, seasonsWon } from './seasons.js';
import { streakOn } from './streaks.js';
import { outcomeFor } from './tally.js';
import { versusLines } from './versus.js';

const RECENT_GAMES = 5;
/** Whose stats, and against whom if anyone. */
const shareId = controlId('shareStats', textPart, textPart);

function gameLines(
  { name, view, takesSkill }: Game,
  { tallies, bestPick }: Player,
): Maybe<Words>[] {
  return [
    say('stats.tally', { title: view.title, ...(tallies[name] ?? NO_GAMES) }),
    ...(takesSkill ? LEVELS : []).map((level) => {
      const title = say('stats.againstComputer', { level: say(`level.${level}`) });
      return tallies[level] && say('stats.tally', { title, ...tallies[level] });
    }),
    bestPick > 0 && view.bestGain?.(bestPick),
  ];
}

export function gameLine(table: Table, userId: string): Words {
  return say(`stats.game.${outcomeFor(table, userId) ?? 'uncounted'}`, {
    id: table.id,
    game: table.game.view.title,
    when: countdown(table.endedAt ?? 0),
  });
}

function statsLines(
  userId: string,
  player: Player,
  games: readonly Game[],
  recent: readonly Table[],
  versus: readonly Words[],
  {
    day,
    season,
    won,
    isOutside,
  }: { day: number; season: number; won: readonly number[]; isOutside: boolean },
): Maybe<Block>[] {
  const beaten = highestBeaten(player);
  const part = seasonOf(player, season);
  const rating = part.rating && ratingOn(day, part);
  const progress = rating && part.trial && progressOf(part.trial);
  const titles = Object.values(player.seasons).flatMap((one) => one.titles ?? []).length;
  return [
    say('stats.heading', { person: personName(userId) }),
    rating
      ? say('stats.rating', { rating: ratingText(rating) })
      : say(isOutside ? 'outside.stats' : 'stats.noRating'),
    progress &&
      say('stats.unranked', {
        games: Math.min(progress.games, TO_RANK.games),
        opponents: Math.min(progress.opponents, TO_RANK.opponents),
        gamesNeeded: TO_RANK.games,
        opponentsNeeded: TO_RANK.opponents,
      }),
    won.length > 0 &&
      say('stats.seasons', { count: won.length, seasons: shortList(won.map(String)) }),
    titles > 0 && say('stats.titles', { titles }),
    ...games.flatMap((game) => gameLines(game, player)),
    beaten && say('stats.highestBeaten', { level: say(`level.${beaten}`) }),
    say('stats.streak', { days: streakOn(day, player), longest: player.streak?.longest ?? 0 }),
    player.practice &&
      say('stats.practice', { solved: player.practice.solved, tried: player.practice.tried }),
    ...versus,
    recent.length > 0 && say('stats.recent'),
    ...recent.map((table) => gameLine(table, userId)),
    rating && isProvisional(rating) && smallPrint(say('ratings.provisional')),
  ];
}

/** Undefined if the person has no record here. */
async function statsOf(
  { scopeId, person }: Origin,
  services: Services,
  userId: string,
  opponentId: string | undefined,
): Promise<Maybe<Block>[] | undefined> {
  const { records, app, clock, rateLimiter } = services;
  if (isOutsideScope(scopeId) && userId !== person.id) throw refusal('outside.ownStatsOnly');
  const player = await records.of(PLAYER_RECORD).get(playerKey(scopeId, userId));
  if (!player) return undefined;
  const season = await currentSeason(scopeId, records);
  if (opponentId || seasonOf(player, season).course.length > 0) rateLimiter.take(person.id);
  const versus = opponentId ? await versusLines(scopeId, userId, opponentId, services) : [];
  const recent = await tablesWith(
    player.games.slice(-RECENT_GAMES).toReversed(),
    scopeId,
    services,
  );
  const [day, isOutside] = [dayOf(clock.now()), isOutsideScope(scopeId)];
  const lines = statsLines(userId, player, app.games, recent, versus, {
    day,
    season,
    won: await seasonsWon(scopeId, userId, records),
    isOutside,
  });
  return [...lines, await ratingChart(seasonOf(player, season), services)];
}

function noStats({ scopeId }: Origin, userId: string): Refused {
  return refusal(isOutsideScope(scopeId) ? 'outside.noStats' : 'stats.none', {
    person: personName(userId),
  });
}

export async function statsMessage(
  origin: Origin,
  services: Services,
  userId: string,
  opponentId: string | undefined,
): Promise<Message> {
  if (opponentId === userId) throw refusal('stats.ownOpponent');
  const blocks = await statsOf(origin, services, userId, opponentId);
  if (!blocks) return message(noStats(origin, userId).reason);
  return message(...blocks, buttonRow(shareButton(shareId(userId, opponentId ?? ''))));
}

export const shareStats = defineShare(shareId, async (request, services, [userId, opponentId]) => {
  const blocks = await statsOf(request, services, userId, opponentId || undefined);
  if (!blocks) throw noStats(request, userId);
  return blocks;
});
