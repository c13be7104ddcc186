import { changeAndShow } from '../src/runtime/actions.js';
import { defineCommand } from '../src/runtime/handlers.js';
import { outcome } from '../src/tables/events.js';
import { requireTable } from '../src/tables/guards.js';
import { say } from '../src/text/words.js';

export const board = defineCommand({
  name: 'board',
  description: say('command.board'),
  // Through the queue, so that a move that is still being saved shows.
  run: (request, services) =>
    changeAndShow(request, services, (current) => outcome(requireTable(current))),
});
