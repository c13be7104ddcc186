import { privately } from '../src/chat/reply.js';
import { statsMessage } from '../src/features/ratings/stats.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const stats = defineCommand({
  name: 'stats',
  description: say('command.stats'),
  options: {
    user: { type: 'user', description: say('command.stats.user') },
    opponent: { type: 'user', description: say('command.stats.opponent') },
  },
  run: async (request, services, { user, opponent }) =>
    privately(await statsMessage(request, services, user?.id ?? request.person.id, opponent?.id)),
});
