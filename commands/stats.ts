import { archivedGames } from '../src/app/history.js';
import { dayOf } from '../src/ports/clock.js';
import { within } from '../src/records/shelves.js';
import { streakOn } from '../src/records/streaks.js';
import { statsMessage } from '../src/views/stats.js';
import { type Command, serverCommand } from './command.js';

const RECENT_GAMES = 5;

export const stats: Command = {
  definition: serverCommand('stats', "A player's rating and record in this server")
    .addUserOption((option) =>
      option.setName('user').setDescription('Whose; your own unless you say'),
    )
    .toJSON(),

  async run({ guildId, member, options }, services) {
    const userId = options.mention('user')?.id ?? member.id;
    const player = await services.shelves.players.get(within(guildId, userId));
    const recent = await archivedGames(
      guildId,
      player?.games.slice(-RECENT_GAMES).toReversed() ?? [],
      services,
    );
    return {
      private: statsMessage(userId, player, streakOn(dayOf(services.clock.now()), player), recent),
    };
  },
};
