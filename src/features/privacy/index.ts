import { controlId, textPart } from '../../chat/control-ids.js';
import { buttonRow, message } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import { defineCommand, defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { say } from '../../text/words.js';
import { forget } from './forget.js';
import { markedAt, MARKS_RECORD, sweepMarks } from './marks.js';

const forgetId = controlId('forget', textPart);

export const privacy: Feature = {
  records: [MARKS_RECORD],
  forgottenAt: markedAt,
  sweep: sweepMarks,

  commands: [
    defineCommand({
      name: 'forget',
      description: say('command.forget'),
      run: async ({ person }) => ({
        private: message(
          say('forget.question'),
          buttonRow({ id: forgetId(person.id), label: say('forget.button'), style: 'danger' }),
        ),
      }),
    }),
  ],

  controls: [
    defineControl(forgetId, async ({ person }, services, [userId]) => {
      if (userId !== person.id) throw refusal('refusal.unknownControl');
      services.rateLimiter.take(userId);
      await forget(userId, services);
      return { private: message(say('forget.done')), replaces: true };
    }),
  ],
};
