import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const resume = defineCommand({
  name: 'resume',
  description: say('command.resume'),
  run: (request, services) => act(request, services, { kind: 'resume' }),
});
