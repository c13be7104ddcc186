import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { createApp } from '../../src/app/app.js';
import { openRecords } from '../../src/app/records.js';
import { openSqlite } from '../../src/store/backends/sqlite.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { stateOf } from '../../src/tables/state.js';
import { fixture } from '../support/fixtures.js';
import { scratchFolder } from '../support/program.js';

/** Rows exactly as a release wrote them. Fixtures are never edited: a new format gets a new one. */
async function open(name) {
  const backend = openSqlite(join(scratchFolder(), 'store.sqlite'));
  const storage = new KeyvStorage(backend, 'bot');
  onTestFinished(() => storage.close());
  const declared = openRecords(storage, createApp());
  const records: any[] = [];
  for (const line of fixture(`records/${name}`).trim().split('\n')) {
    const { key, value } = JSON.parse(line);
    if (!key) continue; // A ranking's entry, which has no format.
    await backend.adapter.set(key, value);
    const [, kind, ...rest] = key.split(':');
    const collection = declared.of<any>(declared.kindOf(`${kind}:`)!);
    records.push({
      kind,
      stored: JSON.parse(value).value,
      read: await collection.get(rest.join(':')),
    });
  }
  return { records, kinds: declared.kinds };
}

const plain = (value) => JSON.parse(JSON.stringify(value));

/** A table of an earlier format, under the names that it has now. */
function asRead({ guildId, paused, soloist, held, unposted, format, ...table }: any) {
  const added = format === 1 && {
    scopeId: guildId,
    position: table.log.length,
    ...(soloist && { practiceUser: soloist }),
    sides: table.sides.map(({ autoRollers, ...side }) => ({ ...side, autoMovers: autoRollers })),
  };
  return plain({ held: held ?? paused, unposted, table: { ...table, ...added } });
}

function upToDate(kind, stored) {
  const { format, session, puzzle: _, ...rest } = stored;
  if (kind === 'game' && format < 3) return asRead(stored);
  if (kind === 'archive') return { ...rest, table: asRead(session ?? rest.table) };
  // All that is left behind: the first release's puzzle try, hashes of the forgotten, and what is now kept by the reconciler.
  if (kind === 'player' && format < 3) {
    const { rating, course = [], trial, met, titles, ...same } = rest;
    return plain({ ...same, seasons: { 1: { rating, course, trial, met, titles } } });
  }
  if (kind === 'marks') return {};
  // The moves were at a puzzle that is no longer made.
  if (kind === 'try' && format === 1) return { earlierTry: rest.day };
  if (kind === 'live') return { games: rest.games.map(({ channelId }) => ({ channelId })) };
  if (kind === 'arena') delete rest.messagesPosted;
  if (kind === 'challenges') for (const one of rest.open) one.accepted &&= {};
  return rest;
}

const FIXTURES = ['format-1.jsonl', 'format-2.jsonl', 'format-3.jsonl'];

it.each(FIXTURES)('opens every record of %s, whole', async (name) => {
  const { records } = await open(name);
  for (const { kind, stored, read } of records)
    expect.soft(plain(read)).toMatchObject(upToDate(kind, stored));
});

it('replays the games of format 1', async () => {
  const { records } = await open('format-1.jsonl');
  const stateIn = (game) =>
    stateOf<any, any, any>(
      records.find(({ kind, read }) => kind === 'game' && read.table.game.name === game).read.table,
    );
  expect(stateIn('stars')).toMatchObject({ scores: { sith: 9 }, hasSwapped: true });
  expect(stateIn('ring').board.rows).toEqual(['-A----', '-B----']);
});

it('has a fixture for every format of every kind', async () => {
  const opened = await Promise.all(FIXTURES.map(open));
  const covered = opened
    .flatMap(({ records }) => records)
    .map(({ kind, stored }) => `${kind} ${stored.format}`);
  const declared = opened[0]!.kinds.flatMap(({ name, format }) =>
    Array.from({ length: format }, (_, index) => `${name} ${index + 1}`),
  );
  // Until format 3, a table was a `game` or an `archive`.
  expect(new Set([...covered, 'table 1', 'table 2'])).toEqual(new Set(declared));
});
