import { z } from 'zod';
import { controlId, numberPart } from '../../chat/control-ids.js';
import { buttonRow, message } from '../../chat/message.js';
import { isOutside } from '../../chat/place.js';
import { replacing, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import type { Services } from '../../handlers/services.js';
import type { RecordKind } from '../../records/kind.js';
import { personName } from '../../tables/view/names.js';
import { channelTag, countdown } from '../../text/markdown.js';
import { compact, say, separated, type Words } from '../../text/words.js';

const ACTS_KEPT = 100;
const PAGE_LENGTH = 10;

const act = z.object({
  /** Of its interaction, which may come twice. */
  id: z.string(),
  at: z.number(),
  by: z.string(),
  kind: z.enum(['bar', 'unbar', 'void', 'refund', 'season', 'settings', 'reset', 'remove']),
  channelId: z.string(),
  userId: z.string().optional(),
  /** A game's id, a number, or the names of settings. */
  detail: z.string().optional(),
});

type Act = z.output<typeof act>;

const schema = z.object({ format: z.literal(1), acts: z.array(act) });

/** What a server's admins and hosts have done lately, oldest first. */
export const ACTS_RECORD: RecordKind<z.output<typeof schema>> = {
  name: 'acts',
  format: 1,
  schema: () => schema,
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  peopleIn: ({ acts }) => [...new Set(acts.flatMap(({ by, userId }) => compact([by, userId])))],
};

/** Never rejects, since the act itself has been done. */
export async function logAct(
  origin: Origin,
  { records, clock, log }: Services,
  what: Pick<Act, 'kind' | 'userId' | 'detail'>,
): Promise<void> {
  const { scopeId, channelId, interactionId: id, person } = origin;
  if (isOutside(origin)) return;
  const done = { id, at: clock.now(), by: person.id, channelId, ...what };
  await records
    .of(ACTS_RECORD)
    .update(scopeId, (stored) =>
      stored?.acts.some((one) => one.id === id)
        ? stored
        : { format: 1, acts: [...(stored?.acts ?? []), done].slice(-ACTS_KEPT) },
    )
    .catch((err: unknown) => log.error({ err, scopeId }, 'Could not log an act of moderation'));
}

export const LOG_PAGE = controlId('modLog', numberPart.pipe(z.int().nonnegative()));

export async function logPage(
  { scopeId }: Origin,
  { records }: Services,
  page: number,
): Promise<Reply> {
  const acts = (await records.of(ACTS_RECORD).get(scopeId))?.acts.toReversed() ?? [];
  const rest = acts.slice(page * PAGE_LENGTH);
  const line = ({ at, by, kind, channelId, userId = '', detail = '0' }: Act): Words => {
    const about = {
      by: personName(by),
      person: personName(userId),
      channel: channelTag(channelId),
      detail,
    };
    return separated([countdown(at), say(`mod.log.${kind}`, about)], ' ');
  };
  return replacing(
    message(
      say(acts.length > 0 ? 'mod.log.heading' : 'mod.log.empty'),
      ...rest.slice(0, PAGE_LENGTH).map(line),
      acts.length > PAGE_LENGTH &&
        buttonRow(
          page > 0 && { id: LOG_PAGE(page - 1), label: say('button.back') },
          rest.length > PAGE_LENGTH && { id: LOG_PAGE(page + 1), label: say('button.next') },
        ),
    ),
  );
}
