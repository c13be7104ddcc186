import { type Message, message } from '../../chat/message.js';
import { within } from '../../chat/place.js';
import { LEVELS } from '../../games/levels.js';
import { dayOf } from '../../ports/clock.js';
import { defineCommand } from '../../runtime/handlers.js';
import type { Game } from '../../tables/game.js';
import { personName } from '../../tables/names.js';
import { countdown, smallPrint } from '../../text/markdown.js';
import { type Maybe, say, type Words } from '../../text/words.js';
import { type Archived, archived } from '../history/archive.js';
import { isProvisional, ratingText } from './glicko.js';
import { NO_GAMES, type Player, PLAYER_RECORD } from './player.js';
import { streakOn } from './streaks.js';
import { outcomeFor } from './tally.js';

const RECENT_GAMES = 5;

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

function statsMessage(
  userId: string,
  player: Player,
  games: readonly Game[],
  recent: readonly Archived[],
  day: number,
): Message {
  const { rating } = player;
  return message(
    say('stats.heading', { person: personName(userId) }),
    rating ? say('stats.rating', { rating: ratingText(rating) }) : say('stats.noRating'),
    ...games.flatMap((game) => gameLines(game, player)),
    say('stats.streak', { days: streakOn(day, player), longest: player.streak?.longest ?? 0 }),
    recent.length > 0 && say('stats.recent'),
    ...recent.map(({ table, endedAt }) =>
      say(`stats.game.${outcomeFor(table, userId) ?? 'uncounted'}`, {
        id: table.id,
        game: table.game.view.title,
        when: countdown(endedAt),
      }),
    ),
    rating && isProvisional(rating) && smallPrint(say('ratings.provisional')),
  );
}

export const stats = defineCommand({
  name: 'stats',
  description: say('command.stats'),
  options: { user: { type: 'user', description: say('command.stats.user') } },

  async run({ scopeId, person }, { records, app, clock }, { user }) {
    const userId = user?.id ?? person.id;
    const player = await records.of(PLAYER_RECORD).get(within(scopeId, userId));
    if (!player) return { private: message(say('stats.none', { person: personName(userId) })) };
    const recent = await archived(records, scopeId, player.games.slice(-RECENT_GAMES).toReversed());
    return { private: statsMessage(userId, player, app.games, recent, dayOf(clock.now())) };
  },
});
