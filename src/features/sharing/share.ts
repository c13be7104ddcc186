import type { ControlId } from '../../chat/control-ids.js';
import { fittedMarkdown } from '../../chat/layout.js';
import {
  type Block,
  type Button,
  controlsOf,
  type Message,
  withPicturesLeftOut,
} from '../../chat/message.js';
import { within } from '../../chat/place.js';
import { refusal } from '../../chat/refusal.js';
import type { PublicReply } from '../../chat/reply.js';
import type { ControlRequest, Origin } from '../../chat/request.js';
import { type Control, defineControl } from '../../handlers/define.js';
import { publicLanguage } from '../../handlers/language.js';
import type { Services } from '../../handlers/services.js';
import { addressOf } from '../../records/kind.js';
import { personName } from '../../tables/view/names.js';
import type { Language } from '../../text/languages.js';
import { smallPrint } from '../../text/markdown.js';
import { type Maybe, render, say } from '../../text/words.js';
import { SHARE_RECORD, SHARES_RECORD } from './record.js';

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
    const { person, venue, source } = request;
    if (!venue.answersPublicly) throw refusal('share.private');
    services.rateLimiter.take(person.id);
    const language = await publicLanguage(request, services);
    const blocks = await draw({ ...request, language }, services, args);
    const byline = smallPrint(say('share.by', { person: personName(person.id) }));
    return announce({ blocks: [...blocks, byline], language }, request, services, source?.id);
  });
}

/** Posts a message that will never change, once for each `id`. */
export function announce(
  shared: Message & { readonly language: Language },
  origin: Origin,
  { records, reconciler, clock }: Services,
  id: string = origin.interactionId,
): Promise<PublicReply> {
  const [{ scopeId, channelId }, { language }] = [origin, shared];
  const text = fittedMarkdown(withPicturesLeftOut(shared), language);
  const buttons = controlsOf(shared).flatMap((one) =>
    'label' in one ? { id: one.id, label: render(one.label, language) } : [],
  );
  const key = within(scopeId, id);
  return reconciler.show([addressOf(SHARE_RECORD, key)], { origin, message: shared }, () =>
    records.of(SHARE_RECORD).update(key, async (same) => {
      if (same || (await records.readable(SHARES_RECORD, scopeId))?.messageIds.includes(id))
        throw refusal('share.already');
      return { format: 1, channelId, at: clock.now(), text, buttons };
    }),
  );
}
