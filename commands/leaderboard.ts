import { privately } from '../src/chat/reply.js';
import { leaderboardPage } from '../src/features/ratings/leaderboard.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const leaderboard = defineCommand({
  name: 'leaderboard',
  serversOnly: true,
  description: say('command.leaderboard'),
  options: { season: { type: 'integer', description: say('command.leaderboard.season'), min: 1 } },
  run: async (request, services, { season }) =>
    privately(await leaderboardPage(request, services, 'ratings', 0, { season })),
});
