import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const undo = defineCommand({
  name: 'undo',
  description: say('command.undo'),
  run: (request, services) => act(request, services, { kind: 'undo' }),
});
