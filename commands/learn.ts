import { privately } from '../src/chat/reply.js';
import { openLesson } from '../src/games/stars/exercises/open.js';
import { showExercise } from '../src/games/stars/exercises/show.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const learn = defineCommand({
  name: 'learn',
  description: say('command.learn'),
  run: async (request, services) =>
    privately(await showExercise(await openLesson(request, services, 0), request, services)),
});
