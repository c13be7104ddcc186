import { controlId, textPart } from '../../chat/control-ids.js';
import { message } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import { replacing } from '../../chat/reply.js';
import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { say } from '../../text/words.js';
import { forget } from './forget.js';
import { MARKS_RECORD, sweepMarks } from './marks.js';

export const FORGET_ID = controlId('forget', textPart);

export const privacy: Feature = {
  records: [MARKS_RECORD],
  sweep: sweepMarks,
  controls: [
    defineControl(FORGET_ID, async ({ person }, services, [userId]) => {
      if (userId !== person.id) throw refusal('refusal.unknownControl');
      services.rateLimiter.take(userId);
      await forget(userId, services);
      return replacing(message(say('forget.done')));
    }),
  ],
};
