import { buttonRow, message } from '../src/chat/message.js';
import { privately } from '../src/chat/reply.js';
import { FORGET_ID } from '../src/features/privacy/index.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const forget = defineCommand({
  name: 'forget',
  description: say('command.forget'),
  run: async ({ person }) =>
    privately(
      message(
        say('forget.question'),
        buttonRow({ id: FORGET_ID(person.id), label: say('forget.button'), style: 'danger' }),
      ),
    ),
});
