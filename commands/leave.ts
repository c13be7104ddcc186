import { changeLive } from '../src/runtime/actions.js';
import { defineCommand } from '../src/runtime/handlers.js';
import * as membership from '../src/tables/membership.js';
import { say } from '../src/text/words.js';

export const leave = defineCommand({
  name: 'leave',
  serversOnly: true,
  description: say('command.leave'),
  run: (request, services) =>
    changeLive(request, services, (table) => membership.leave(table, request.person)),
});
