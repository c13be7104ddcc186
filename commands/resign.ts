import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const resign = defineCommand({
  name: 'resign',
  description: say('command.resign'),
  run: (request, services) => act(request, services, { kind: 'resign' }),
});
