import { isWords, MAX_ROWS, type Message, message, type Reply } from '../chat/message.js';
import type { Origin, Person } from '../chat/request.js';
import { inWords } from '../chat/screen-reader.js';
import { TABLE_IDS } from '../tables/view/control-ids.js';
import { isQuestion, type Outcome, outcome } from '../tables/events.js';
import { openQuestion } from '../tables/view/notices.js';
import { playingSide } from '../tables/seats/proposals.js';
import { isLive, replay } from '../tables/replay.js';
import type { Table } from '../tables/table.js';
import { compact, type Maybe, say, type Words } from '../text/words.js';
import type { TableReply } from './act.js';
import type { Services } from './services.js';
import { show } from './show.js';

/** More than this would be too long to listen to. */
const MOVES_TOLD = 12;

/** Where a reader's news begins: at their own last move, else at the last side's turn, or for a spectator nowhere. */
function firstMoveTold(table: Table, person: Person): number {
  const { steps } = replay(table);
  const own = steps.findLastIndex(({ entry }) => entry.by === person.id);
  if (own < 0 && playingSide(table, person) === undefined) return steps.length;
  if (own < 0 || steps.length - own > MOVES_TOLD)
    return steps.findLastIndex(({ side }) => side !== steps.at(-1)?.side) + 1;
  const before = steps[own - 1]?.entry;
  return before?.by === person.id && table.game.isPartial?.(before) ? own - 1 : own;
}

/** A table for a screen reader, after any question that waits there. */
export async function describeTable(
  news: Outcome,
  { person }: Origin,
  services: Services,
  note?: Maybe<Words>,
): Promise<Message> {
  const { table } = news;
  const events = isQuestion(news) ? [] : news.events.filter(({ kind }) => kind !== 'moved');
  const moved = { kind: 'moved', from: firstMoveTold(table, person) } as const;
  const shown = await show(outcome(table, moved, ...events), services, undefined, 'plain');
  const question = isLive(table) ? openQuestion(table, services.clock.now()) : undefined;
  const mayAnswer = question?.asks === playingSide(table, person);
  const asked = compact(question?.message.blocks ?? []).filter(
    (block) => mayAnswer || isWords(block),
  );
  const joined = (blocks: Message['blocks']): Message['blocks'] => {
    const [grid, ...rest] = blocks;
    const all = compact([grid, note, ...asked, ...rest]);
    const rows = all.filter((block) => !isWords(block) && block.kind !== 'grid');
    return all.filter((block) => !rows.slice(MAX_ROWS).includes(block));
  };
  const again = { id: TABLE_IDS.describe(table.id), label: say('describe.again') };
  return inWords(
    { blocks: joined(shown.blocks), shorter: () => joined(shown.shorter?.() ?? shown.blocks) },
    isLive(table) ? again : undefined,
  );
}

async function* allInWords(versions: AsyncIterable<Message>): AsyncIterable<Message> {
  for await (const version of versions) yield inWords(version);
}

/** The reply for someone who tapped from a description. The channel still gets its own message. */
export async function replyInWords(
  reply: Reply | TableReply,
  origin: Origin,
  services: Services,
): Promise<Reply> {
  // The message that was tapped is the description, so what would have replaced a public one is posted.
  const { edited, public: posted = edited, private: told, updates, ...rest } = reply;
  if (!posted)
    return { ...rest, private: told && inWords(told), updates: updates && allInWords(updates) };
  if ('table' in reply)
    return { ...rest, public: posted, private: await describeTable(reply, origin, services) };
  const table = await services.tables.read(origin).catch(() => undefined);
  const back = table && { id: TABLE_IDS.describe(table.id), label: say('describe.button') };
  return {
    ...rest,
    public: posted,
    private: inWords(message(...compact(posted.blocks).filter(isWords)), back),
  };
}
