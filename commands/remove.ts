import { removePerson } from '../src/features/moderation/hosts.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const remove = defineCommand({
  name: 'remove',
  serversOnly: true,
  description: say('command.remove'),
  options: { user: { type: 'user', description: say('command.remove.user'), required: true } },
  run: (request, services, { user }) => removePerson(request, services, user.id),
});
