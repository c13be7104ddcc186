import { privately } from '../src/chat/reply.js';
import { openPuzzle } from '../src/games/stars/exercises/open.js';
import { showExercise } from '../src/games/stars/exercises/show.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const puzzle = defineCommand({
  name: 'puzzle',
  description: say('command.puzzle'),
  run: async (request, services) =>
    privately(await showExercise(await openPuzzle(request, services), request, services)),
});
