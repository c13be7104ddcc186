import { announce, change } from '../src/app/actions.js';
import { requireGame } from '../src/sessions/guards.js';
import { type Command, serverCommand } from './command.js';

export const board: Command = {
  definition: serverCommand('board', "Show this channel's game again").toJSON(),

  async run(request, services) {
    // Through the queue, so that a move that is still being saved shows.
    const transition = await change(request, services, (current) => requireGame(current));
    return announce(request, services, transition);
  },
};
