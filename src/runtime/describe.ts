import type { Message, Reply } from '../chat/message.js';
import type { Origin } from '../chat/request.js';
import { inWords } from '../chat/screen-reader.js';
import { TABLE_IDS } from '../tables/control-ids.js';
import { outcome } from '../tables/events.js';
import { isLive, replay } from '../tables/replay.js';
import type { Table } from '../tables/table.js';
import { say } from '../text/words.js';
import type { TableReply } from './actions.js';
import type { Services } from './services.js';
import { show } from './show.js';

/** A pick and a whole round in answer, with their swaps. */
const MOVES_TOLD = 6;

/** A table for a screen reader. It tells the reader's own last move and all since, or else the last. */
export async function describeTable(
  table: Table,
  { person }: Origin,
  services: Services,
): Promise<Message> {
  const { steps } = replay(table);
  const own = steps.findLastIndex(({ entry }) => entry.by === person.id);
  const before = steps[own - 1]?.entry;
  const start = before?.by === person.id && table.game.isPartial?.(before) ? own - 1 : own;
  const from = own < 0 ? steps.length : Math.max(start, steps.length - MOVES_TOLD);
  const shown = await show(outcome(table, { kind: 'moved', from }), services, undefined, 'plain');
  const again = { id: TABLE_IDS.describe(), label: say('describe.again') };
  return inWords(shown, isLive(table) ? again : undefined);
}

/** The reply for someone who tapped from a description. The channel still gets its board. */
export async function replyInWords(
  reply: Reply | TableReply,
  origin: Origin,
  services: Services,
): Promise<Reply> {
  const { private: told, updates } = reply;
  if (reply.public?.board && 'table' in reply)
    return { ...reply, private: await describeTable(reply.table, origin, services) };
  async function* converted(versions: AsyncIterable<Message>): AsyncIterable<Message> {
    for await (const version of versions) yield inWords(version);
  }
  return { ...reply, private: told && inWords(told), updates: updates && converted(updates) };
}
