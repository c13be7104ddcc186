import type { Channel } from '../../loopback/guild.js';
import { type Ledger, moveKey } from '../ledger.js';
import { replayed, type Snapshot, type StoredTable } from '../stored.js';
import type { Finding } from './findings.js';
import type { Showing, Transcript } from './transcript.js';
import { lapsesIn, type Watcher } from './watcher.js';

// Is all that was shown in the store, and nothing in the store that people did not ask for?

type Fault = Omit<Finding, 'channel' | 'tableId'>;

/** How long before `end` at least one of them was in view. */
function timeInView(showings: Showing[], end: number) {
  let [total, counted] = [0, 0];
  for (const { from, to } of showings.toSorted((a, b) => a.from - b.from)) {
    total += Math.max(0, Math.min(to, end) - Math.max(from, counted));
    counted = Math.max(counted, to);
  }
  return total;
}

/** The position runs ahead of the log by one for each take-back and each move that it undid. */
function* lostMoves(table: StoredTable, boards: string[], showings: Showing[]): Iterable<Fault> {
  const { log, sides, position } = table;
  const authors = new Set([...log.map(({ by }) => by), ...sides.flatMap((one) => one.undone)]);
  const absent = showings.flatMap(({ movers }) => movers).filter((by) => !authors.has(by));
  const strays = new Set(showings.map(({ rows }) => rows).filter((rows) => !boards.includes(rows)));
  const furthest = Math.max(...showings.map((one) => one.position ?? 0));
  if (absent.length > 0) yield { check: 'lost', detail: `no move by ${absent[0]} is stored` };
  else if (furthest > position)
    yield { check: 'lost', detail: `position ${furthest} was shown, and ${position} is stored` };
  else if (strays.size > Math.max(0, position - log.length - 1))
    yield { check: 'lost', detail: `shown, but not in the log: ${[...strays].join(' ')}` };
}

function* unseenLapses(
  table: StoredTable,
  boards: string[],
  showings: Showing[],
  dates?: Map<number, number>,
): Iterable<Fault> {
  for (const index of lapsesIn(table)) {
    const own = showings.filter(({ rows }) => rows === boards[index]);
    const ms = timeInView(own, dates?.get(index) ?? Date.now());
    if (ms < table.clock * 1000)
      yield { check: 'unseen', detail: `move ${index} lapsed after ${ms} ms in view` };
  }
}

function* shownButNotStored(
  { tables }: Snapshot,
  transcript: Transcript,
  lapsedAt: Watcher['lapsedAt'],
): Iterable<Finding> {
  const byChannel = grouped(tables.values(), ({ channelId }) => [channelId]);
  for (const channel of transcript.channels) {
    const byTable = grouped(transcript.of(channel).showings, ({ tableId }) => [tableId]);
    for (const tableId of byTable.keys())
      if (!tables.has(tableId)) yield { check: 'lost', channel, tableId, detail: 'not stored' };
    for (const table of byChannel.get(channel.id) ?? []) {
      const [{ boards }, showings] = [replayed(table), byTable.get(table.id) ?? []];
      for (const fault of [
        ...lostMoves(table, boards, showings),
        ...unseenLapses(table, boards, showings, lapsedAt.get(table.id)),
      ])
        yield { ...fault, channel, tableId: table.id };
    }
  }
}

function* appliedTwice(
  { tables }: Snapshot,
  ledger: Ledger,
  channels: Channel[],
): Iterable<Finding> {
  const left = new Map(ledger.moves);
  for (const { id: tableId, channelId, log } of tables.values()) {
    for (const [index, move] of log.entries()) {
      if (!move.by || move.auto) continue;
      const key = moveKey(move.by, move);
      const times = left.get(key) ?? 0;
      left.set(key, times - 1);
      if (times > 0) continue;
      const channel = channels.find(({ id }) => id === channelId);
      const detail = `move ${index} (${key}) is stored more often than it was sent`;
      yield { check: 'appliedTwice', channel, tableId, detail };
    }
  }
}

function* doubledPlays({ tables }: Snapshot, { plays }: Ledger): Iterable<Finding> {
  const byOwner = grouped(tables.values(), ({ sides }) => sides.map(({ owner }) => owner.id));
  for (const [author, { name, channel, rematched }] of plays) {
    const games = byOwner.get(author) ?? [];
    const threads = channel.threads.filter((thread) => thread.name.startsWith(name));
    const ids = (all: { id: string }[]) => `one /play made ${all.map(({ id }) => id).join(', ')}`;
    if (games.length > 1 + rematched.size || new Set(games.map((one) => one.channelId)).size > 1)
      yield { check: 'doubledGames', channel, detail: ids(games) };
    if (threads.length > 1) yield { check: 'doubledThreads', channel, detail: ids(threads) };
  }
}

function grouped<One>(all: Iterable<One>, keysOf: (one: One) => (string | undefined)[]) {
  const groups = new Map<string, One[]>();
  for (const one of all)
    for (const key of keysOf(one))
      if (key) (groups.get(key) ?? groups.set(key, []).get(key)!).push(one);
  return groups;
}

export function auditStored(
  snapshot: Snapshot,
  transcript: Transcript,
  ledger: Ledger,
  lapsedAt: Watcher['lapsedAt'],
) {
  return [
    ...shownButNotStored(snapshot, transcript, lapsedAt),
    ...appliedTwice(snapshot, ledger, transcript.channels),
    ...doubledPlays(snapshot, ledger),
  ];
}
