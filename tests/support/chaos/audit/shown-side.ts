import type { Channel } from '../../loopback/guild.js';
import { controlIdsOf, newestBoard, type Stage, stageIn, stampIn } from '../reading.js';
import { replayed, type Snapshot, type StoredTable } from '../stored.js';
import type { Finding } from './findings.js';
import type { Transcript } from './transcript.js';

// At rest, is all that is in the store shown?

/** A board may cut a longer list short. */
const NAMES_CHECKED = 3;

const exists = ({ guild, id }: Channel) => guild.discord.rest.channels.has(id);

/** How the channel's newest board differs from the table, if it does. */
function difference(channel: Channel, table: StoredTable) {
  const board = newestBoard(channel);
  if (!board) return 'no board is in view';
  const { boards, isOver } = replayed(table);
  const stage: Stage = isOver
    ? 'over'
    : table.lobby
      ? 'lobby'
      : table.isPaused
        ? 'paused'
        : 'playing';
  const { tableId, position } = stampIn(board.text, controlIdsOf(board));
  const pairs = {
    table: [tableId ?? table.id, table.id],
    stage: [stageIn(board.text), stage],
    position: [position ?? table.position, table.position],
    rows: stage === 'lobby' ? [] : [board.rows?.join(), boards.at(-1)],
  };
  for (const [what, [shown, stored]] of Object.entries(pairs))
    if (shown !== stored) return `${what} ${shown} is shown, and ${stored} is stored`;
  const lists = [table.lobby?.map(({ id }) => id) ?? [], ...table.sides.map((one) => one.joined)];
  const people = isOver ? [] : lists.flatMap((list) => list.slice(0, NAMES_CHECKED));
  const unnamed = people.find((id) => !board.text.includes(id));
  return unnamed && `${unnamed} has joined, and is not shown`;
}

function originOf({ id, parent }: Channel) {
  const hangs = parent?.history.some((message) => message.id === id);
  return `the bot made it ${hangs ? 'from a message' : 'with no message'}`;
}

export function auditShown({ tables, current }: Snapshot, transcript: Transcript) {
  const findings: Finding[] = [];
  const channels = new Map(transcript.channels.filter(exists).map((one) => [one.id, one]));
  const results = new Set<string>();
  for (const channel of channels.values()) {
    const table = tables.get(current.get(channel.id) ?? '');
    const detail = table && difference(channel, table);
    if (detail) findings.push({ check: 'staleBoards', channel, tableId: table.id, detail });
    const { posts } = transcript.of(channel);
    for (const { kind, key } of posts) if (kind === 'results') results.add(key);
    const has = (kind: string) => posts.some((post) => post.kind === kind);
    if (has('standings') && !has('finalTables'))
      findings.push({ check: 'noFinalTable', channel, detail: 'its arena has not ended' });
  }
  for (const table of tables.values()) {
    const channel = channels.get(table.channelId);
    if (!channel || results.has(table.id)) continue;
    const { isOver, boards } = replayed(table);
    if (!isOver || (table.log.length === 0 && results.has(boards[0]!))) continue;
    const detail = table.ending?.how ?? 'played out';
    findings.push({ check: 'endingsUnshown', channel, tableId: table.id, detail });
  }
  for (const channel of transcript.botsThreads.filter(exists))
    if (channel.messages.length === 0 && transcript.of(channel).showings.length === 0)
      findings.push({ check: 'emptyThreads', channel, detail: originOf(channel) });
  return findings;
}
