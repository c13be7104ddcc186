import { privately } from '../src/chat/reply.js';
import { giveHint } from '../src/games/stars/hint.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const hint = defineCommand({
  name: 'hint',
  description: say('command.hint'),
  run: async (request, services) => privately(await giveHint(request, services)),
});
