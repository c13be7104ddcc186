import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const pause = defineCommand({
  name: 'pause',
  description: say('command.pause'),
  run: (request, services) => act(request, services, { kind: 'pause' }),
});
