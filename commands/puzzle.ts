import { privately } from '../src/chat/reply.js';
import { showPuzzle } from '../src/games/stars/puzzle/attempt.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const puzzle = defineCommand({
  name: 'puzzle',
  description: say('command.puzzle'),
  run: async (request, services) => privately(await showPuzzle(request, services)),
});
