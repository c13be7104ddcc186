import { privately } from '../src/chat/reply.js';
import { helpPage } from '../src/features/help/pages.js';
import { defineCommand } from '../src/handlers/define.js';
import { helpPageOf } from '../src/tables/game.js';
import { say } from '../src/text/words.js';

export const help = defineCommand({
  name: 'help',
  description: say('command.help'),
  async run(request, services) {
    const table = await services.tables.in(request).catch(() => undefined);
    return privately(await helpPage(request, services, table && helpPageOf(table)));
  },
});
