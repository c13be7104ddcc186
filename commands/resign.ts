import { changeLive } from '../src/runtime/actions.js';
import { defineCommand } from '../src/runtime/handlers.js';
import * as membership from '../src/tables/membership.js';
import { say } from '../src/text/words.js';

export const resign = defineCommand({
  name: 'resign',
  description: say('command.resign'),
  run: (request, services) =>
    changeLive(request, services, (table) => membership.resign(table, request.person)),
});
