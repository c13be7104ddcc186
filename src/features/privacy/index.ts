import { z } from 'zod';
import { controlId, textPart } from '../../chat/control-ids.js';
import { buttonRow, message, type Message } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import { replacing } from '../../chat/reply.js';
import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { nobody, type RecordKind } from '../../records/kind.js';
import { isAtTable } from '../../tables/seats/removal.js';
import { isLive } from '../../tables/state.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import { channelTag } from '../../text/markdown.js';
import { compact, say, separated, shortList } from '../../text/words.js';
import { forget } from './forget.js';

const FORGET_ID = controlId('forget', textPart);

/** Where e9b5cda kept hashes of those who had just been forgotten. */
const MARKS_RECORD: RecordKind = {
  name: 'marks',
  format: 1,
  schema: () => z.object({ format: z.literal(1) }),
  onDamage: 'delete',
  export: 'never',
  purge: 'never',
  peopleIn: nobody,
  upgrade: (_marks, key, { storage }) =>
    storage.overwrite({ key: `marks:${key}`, record: undefined }),
};

export async function forgetQuestion(userId: string, { records }: Services): Promise<Message> {
  const open = await records.atLeast('open', records.withPerson(userId));
  const live = compact(
    await Promise.all(open.map((address) => records.readableAt(TABLE_RECORD, address))),
  )
    .filter((table) => isLive(table) && isAtTable(table, userId))
    .map((table) => separated([table.game.view.title, channelTag(table.channelId)], ' '));
  return message(
    say('forget.question'),
    live.length > 0 && say('forget.liveGames', { games: shortList(live) }),
    buttonRow({ id: FORGET_ID(userId), label: say('forget.button'), style: 'danger' }),
  );
}

export const privacy: Feature = {
  records: [MARKS_RECORD],
  controls: [
    defineControl(FORGET_ID, async ({ person }, services, [userId]) => {
      if (userId !== person.id) throw refusal('refusal.unknownControl');
      services.rateLimiter.take(userId);
      await forget(userId, services);
      return replacing(message(say('forget.done')));
    }),
  ],
};
