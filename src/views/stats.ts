import { controlId } from '../chat/control-id.js';
import type { Message } from '../chat/reply.js';
import { LEVELS } from '../games/stars/levels.js';
import { isProvisional } from '../records/ratings.js';
import type { ArchivedGame, Player, Rating, RatingChange, Tally } from '../records/schemas.js';
import { outcomeFor } from '../records/tally.js';
import { PROVISIONAL_NOTE } from './leaderboard.js';
import { countdown, lines, plural, shortList, userTag } from './markdown.js';
import { GAME_TITLES } from './names.js';

const OUTCOME_WORDS: Readonly<Record<keyof Tally, string>> = {
  wins: 'won',
  draws: 'drew',
  losses: 'lost',
};

function ratingText(rating: Rating): string {
  return `${Math.round(rating.value)}${isProvisional(rating) ? '?' : ''}`;
}

export function ratingChangesText(changes: readonly RatingChange[], listLength: number): string {
  const each = changes.map(({ userId, before, after }) => {
    const change = Math.round(after.value) - Math.round(before.value);
    return `${userTag(userId)} ${ratingText(after)} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
  });
  return `Ratings: ${shortList(each, 2 * listLength)}`;
}

export function statsMessage(
  userId: string,
  player: Player | undefined,
  streak: number,
  recent: readonly ArchivedGame[],
): Message {
  if (!player)
    return {
      text: `${userTag(userId)} has not finished a game or tried a \`/puzzle\` in this server yet.`,
    };
  const { rating, tallies, bestPick } = player;
  const tallyLine = (
    title: string,
    { wins, draws, losses }: Tally = { wins: 0, draws: 0, losses: 0 },
  ): string => `${title}: ${wins} won, ${draws} drawn, ${losses} lost`;
  const games = recent.map(({ session, endedAt }) => {
    const outcome = outcomeFor(session, userId);
    return `\`${session.id}\` ${GAME_TITLES[session.game]}, ${outcome ? OUTCOME_WORDS[outcome] : 'not counted'}, ${countdown(endedAt)}`;
  });
  return {
    text: lines(
      `**Stats** of ${userTag(userId)}`,
      `Rating: ${rating ? `**${ratingText(rating)}**` : 'none yet'}`,
      tallyLine(GAME_TITLES.stars, tallies.stars),
      ...LEVELS.map(
        (level) => tallies[level] && tallyLine(`Against the computer on ${level}`, tallies[level]),
      ),
      bestPick > 0 && `Best pick: ${plural(bestPick, 'star')}`,
      tallyLine(GAME_TITLES.ring, tallies.ring),
      `Puzzle streak: ${plural(streak, 'day')} (longest ${player.streak?.longest ?? 0})`,
      games.length > 0 && lines('**Recent games**, for `/replay`', ...games),
      rating && isProvisional(rating) && PROVISIONAL_NOTE,
    ),
  };
}

export function forgetQuestion(userId: string): Message {
  return {
    text: lines(
      '**Forget you, in every server?** This deletes your ratings, stats and puzzle streaks, and takes you out of all finished games. It cannot be undone.',
      'Games still being played are left alone, and recorded when they end.',
    ),
    controls: [[{ id: controlId('forget', userId), label: 'Forget me', style: 'danger' }]],
  };
}

export const FORGOTTEN_TEXT =
  'You are forgotten. Messages already posted in Discord stay as they are.';
