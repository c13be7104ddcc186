import { buttonRow, isGrid, isWords, MAX_ROWS, type Message } from '../../chat/message.js';
import { replacing, type Reply } from '../../chat/reply.js';
import type { Origin, Person } from '../../chat/request.js';
import { inWords } from '../../chat/screen-reader.js';
import { requireTable } from '../../tables/guards.js';
import { newsSince, type Seen } from '../../tables/news.js';
import { playingSide } from '../../tables/seats/proposals.js';
import { isLive, replay } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { requestsAt } from '../../tables/view/requests.js';
import { compact, type Maybe, say, type Words } from '../../text/words.js';
import type { Services } from '../services.js';
import { boardMessage, clockNow } from './show.js';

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
  table: Table,
  { person, isOnPage }: Origin,
  services: Services,
  {
    note,
    seen = table,
    isReadDown = false,
  }: { note?: Maybe<Words>; seen?: Seen; isReadDown?: boolean } = {},
): Promise<Message> {
  const { clock } = services;
  const news = { ...newsSince(seen, table), from: firstMoveTold(table, person) };
  const shown = await boardMessage(
    table,
    news,
    { ...clockNow(table, services), style: 'plain', teaches: !isOnPage },
    services,
  );
  const [question] = requestsAt(table, clock.now());
  const mayAnswer = question?.asks === playingSide(table, person);
  const asked = compact(question?.draw().blocks ?? []).filter(
    (block) => mayAnswer || isWords(block),
  );
  const joined = (blocks: Message['blocks']): Message['blocks'] => {
    const [grid, ...rest] = blocks;
    const hasColumns = isGrid(grid) && !grid.inWords;
    const otherWay = isReadDown
      ? { id: TABLE_IDS.describe(table.id), label: say('describe.rows') }
      : { id: TABLE_IDS.columns(table.id), label: say('describe.columns') };
    const all = compact([
      hasColumns ? { ...grid, isReadDown } : grid,
      note,
      ...asked,
      ...rest,
      hasColumns && buttonRow(otherWay),
    ]);
    const rows = all.filter((block) => !isWords(block) && block.kind !== 'grid');
    return all.filter((block) => !rows.slice(MAX_ROWS).includes(block));
  };
  // Two controls of a message cannot share an id, so Refresh keeps to the way that is being read.
  const again = {
    id: TABLE_IDS[isReadDown ? 'columns' : 'describe'](table.id),
    label: say('describe.again'),
  };
  return inWords(
    { blocks: joined(shown.blocks), shorter: () => joined(shown.shorter?.() ?? shown.blocks) },
    isLive(table) ? again : undefined,
  );
}

/** A table as it stands after this change, and after any answer of the computer's. */
export async function describeChange(
  saved: Table,
  origin: Origin,
  services: Services,
): Promise<Message> {
  const table = (await services.tables.get(saved)) ?? saved;
  const hasNews =
    saved.turnRevision === saved.revision || saved.notices.at(-1)?.position === saved.position;
  const seen = { revision: saved.revision - Number(hasNews), position: saved.position };
  return describeTable(table, origin, services, { seen });
}

export async function describeGame(
  origin: Origin,
  services: Services,
  [id]: readonly string[] = [],
  isReadDown: boolean = false,
): Promise<Reply> {
  const table = requireTable(await services.tables.in(origin));
  const note = id !== undefined && id !== table.id && say('describe.newGame');
  return replacing(await describeTable(table, origin, services, { note, isReadDown }));
}
