import { privately } from '../src/chat/reply.js';
import { forgetQuestion } from '../src/features/privacy/index.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const forget = defineCommand({
  name: 'forget',
  description: say('command.forget'),
  run: async ({ person }, services) => privately(await forgetQuestion(person.id, services)),
});
