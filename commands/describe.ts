import { privately } from '../src/chat/reply.js';
import { inWords } from '../src/chat/screen-reader.js';
import { showPuzzle } from '../src/games/stars/puzzle/attempt.js';
import { defineCommand } from '../src/handlers/define.js';
import { describeGame } from '../src/handlers/tables/describe.js';
import { say } from '../src/text/words.js';

export const describe = defineCommand({
  name: 'describe',
  description: say('command.describe'),
  options: { puzzle: { type: 'boolean', description: say('command.describe.puzzle') } },
  run: async (request, services, { puzzle }) =>
    puzzle
      ? privately(inWords(await showPuzzle(request, services)))
      : describeGame(request, services),
});
