import { privately } from '../src/chat/reply.js';
import { gamesMessage } from '../src/features/challenges/list.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const games = defineCommand({
  name: 'games',
  description: say('command.games'),
  run: async (request, services) => privately(await gamesMessage(request, services)),
});
