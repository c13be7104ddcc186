import { showPuzzle } from '../src/app/puzzle.js';
import { type Command, serverCommand } from './command.js';

export const puzzle: Command = {
  definition: serverCommand(
    'puzzle',
    "Try today's puzzle, privately: the most stars in one round",
  ).toJSON(),
  run: async (request, services) => ({ private: await showPuzzle(request, services) }),
};
