import { rollDie } from '../src/games/ring/index.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const roll = defineCommand({
  name: 'roll',
  description: say('command.roll'),
  run: (request, services) => rollDie(request, services),
});
