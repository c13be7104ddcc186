import { buttonRow, type Message, message } from '../../chat/message.js';
import { fixed, type Surface } from '../../delivery/surface.js';
import type { Feature } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { including } from '../../tables/table.js';
import { HOUR } from '../../tasks/clock.js';
import { type Share, SHARE_RECORD, SHARES_RECORD } from './record.js';

/** A shared message loses its button, so this has only to outlast double taps and slow apps. */
const SHARES_REMEMBERED = 200;

function shareSurface({ records }: Services): Surface<Share> {
  return {
    kind: SHARE_RECORD,
    async wants({ channelId, at, text, buttons }, { key, offer }) {
      const [scopeId = '', messageId = ''] = key.split(':');
      // Its pictures go only with the answer to the tap.
      const draw = (): Message =>
        offer?.message ?? message(text, buttons.length > 0 && buttonRow(...buttons));
      return {
        place: { scopeId, channelId },
        messages: [fixed('share', draw)],
        givesUpAt: at + HOUR,
        async close() {
          await records.of(SHARES_RECORD).update(scopeId, (stored) => ({
            format: 1,
            messageIds: including(stored?.messageIds, messageId).slice(-SHARES_REMEMBERED),
          }));
          await records.of(SHARE_RECORD).update(key, () => undefined);
        },
      };
    },
  };
}

export const sharing: Feature = {
  records: [SHARE_RECORD, SHARES_RECORD],
  surfaces: [shareSurface],
};
