import { z } from 'zod';
import type { ControlId } from '../../chat/control-ids.js';
import type { Block, Button } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import type { ControlRequest } from '../../chat/request.js';
import { personName } from '../../tables/view/names.js';
import { smallPrint } from '../../text/markdown.js';
import { type Maybe, say } from '../../text/words.js';
import { type Control, defineControl } from '../../handlers/define.js';
import { publicLanguage } from '../../handlers/language.js';
import type { RecordKind } from '../../records/records.js';
import type { Services } from '../../handlers/services.js';

/** A shared message loses its button, so this has only to outlast double taps and slow apps. */
const SHARES_REMEMBERED = 200;

const schema = z.object({ format: z.literal(1), messageIds: z.array(z.string()).readonly() });

/** The private messages whose Share button has lately been used in a scope. */
export const SHARES_RECORD: RecordKind<z.output<typeof schema>> = {
  name: 'shares',
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  forget: 'namesNobody',
};

export function shareButton(id: string): Button {
  return { id, label: say('button.share') };
}

/** A button that posts, once and under the presser's name, what `draw` makes. */
export function defineShare<Args extends readonly unknown[]>(
  id: ControlId<Args>,
  draw: (
    request: ControlRequest,
    services: Services,
    args: Args,
  ) => Promise<readonly Maybe<Block>[]>,
): Control {
  return defineControl(id, async (request, services, args) => {
    const { scopeId, person, venue, source, interactionId } = request;
    if (!venue.answersPublicly) throw refusal('share.private');
    const [shares, messageId] = [services.records.of(SHARES_RECORD), source?.id ?? interactionId];
    services.rateLimiter.take(person.id);
    const language = await publicLanguage(request, services);
    const blocks = await draw({ ...request, language }, services, args);
    await shares.setAside(scopeId);
    await shares.update(scopeId, (stored) => {
      const { messageIds = [] } = stored ?? {};
      if (messageIds.includes(messageId)) throw refusal('share.already');
      return { format: 1, messageIds: [...messageIds, messageId].slice(-SHARES_REMEMBERED) };
    });
    const byline = smallPrint(say('share.by', { person: personName(person.id) }));
    return { public: { blocks: [...blocks, byline], language } };
  });
}
