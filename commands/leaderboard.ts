import { privately } from '../src/chat/reply.js';
import { leaderboardPage } from '../src/features/ratings/leaderboard.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const leaderboard = defineCommand({
  name: 'leaderboard',
  serversOnly: true,
  description: say('command.leaderboard'),
  run: async (request, services) =>
    privately(await leaderboardPage(request, services, 'ratings', 0)),
});
