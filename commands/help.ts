import { privately } from '../src/chat/reply.js';
import { helpPage } from '../src/features/help/pages.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const help = defineCommand({
  name: 'help',
  description: say('command.help'),
  run: async (request, services) => privately(await helpPage(request, services)),
});
