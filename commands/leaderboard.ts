import { leaderboard as pageOf } from '../src/app/leaderboard.js';
import { type Command, serverCommand } from './command.js';

export const leaderboard: Command = {
  definition: serverCommand('leaderboard', "This server's ratings and puzzle streaks").toJSON(),
  run: async (request, services) => ({ private: await pageOf(request, services, 'ratings', 0) }),
};
