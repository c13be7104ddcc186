import { isWords, type Message, message } from '../chat/message.js';
import type { PublicReplier, Replier } from '../chat/poster.js';
import type { PublicReply, Reply } from '../chat/reply.js';
import type { Origin } from '../chat/request.js';
import { inWords } from '../chat/screen-reader.js';
import type { Services } from '../handlers/services.js';
import { TABLE_IDS } from '../tables/view/control-ids.js';
import { compact, say } from '../text/words.js';
import { explain } from './explain.js';

// Gives a reply to the person who asked.

/** Keeps what is posted, to be said again in words. */
function overhearing(replier: Replier, heard: Message[]): PublicReplier {
  return {
    acknowledge: () => replier.acknowledge(),
    post: (one) => (heard.push(one), replier.post(one)),
    update: (one) => replier.update(one),
  };
}

/** For a change that is not a table's, with a way back to the channel's game. */
async function heardInWords(
  heard: readonly Message[],
  origin: Origin,
  { tables }: Services,
): Promise<Message> {
  const table = await tables.in(origin).catch(() => undefined);
  const back = table && { id: TABLE_IDS.describe(table.id), label: say('describe.button') };
  const words = heard.flatMap(({ blocks }) => compact(blocks).filter(isWords));
  return inWords(message(...(words.length > 0 ? words : [say('done')])), back);
}

async function showPublic(
  reply: PublicReply,
  origin: Origin,
  replier: Replier,
  services: Services,
): Promise<void> {
  const heard: Message[] = [];
  const isShown = await reply.show(origin.wantsWords ? overhearing(replier, heard) : replier);
  // The message that was tapped is a description, and the channel has had a message of its own.
  if (origin.wantsWords) {
    const described = await (reply.inWords?.() ?? heardInWords(heard, origin, services));
    await replier.tell(described, { replaces: true });
  } else if (!isShown) await replier.tell(message(say('failure.notPosted')), { replaces: true });
  else if (reply.note) await replier.tell(reply.note, { replaces: true });
  await replier.finish(reply.otherwise);
}

export async function answer(
  reply: Reply,
  origin: Origin,
  replier: Replier,
  services: Services,
): Promise<void> {
  if (reply.kind === 'public') return showPublic(reply, origin, replier, services);
  const adapted = (one: Message): Message => (origin.wantsWords ? inWords(one) : one);
  await replier.tell(adapted(reply.message), { replaces: reply.replaces, isFinal: !reply.updates });
  try {
    for await (const update of reply.updates ?? []) await replier.retell(adapted(update));
  } catch (error) {
    await replier.retell(adapted(await explain(error, origin, services)));
  }
}
