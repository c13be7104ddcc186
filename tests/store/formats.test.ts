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

/** A table of format 1, under the names that it has now. */
const renamed = ({ guildId, paused, soloist, sides, ...same }) => ({
  ...same,
  format: 2,
  scopeId: guildId,
  held: paused,
  position: same.log.length,
  ...(soloist && { practiceUser: soloist }),
  sides: sides.map(({ autoRollers, ...side }) => ({ ...side, autoMovers: autoRollers })),
});

function upToDate(kind, stored) {
  if (stored.format !== 1) return stored;
  if (kind === 'game') return renamed(stored);
  if (kind === 'settings') return { ...stored, format: 2 };
  if (kind === 'player') return { ...stored, format: 2, course: [] };
  const { session, ...rest } = stored;
  return kind === 'archive' ? { ...rest, format: 2, table: renamed(session) } : stored;
}

it('opens every kind of record in format 1, whole', async () => {
  const { records } = await open('format-1.jsonl');
  expect(new Set(records.map(({ kind }) => kind)).size).toBe(8);
  for (const { kind, stored, read } of records)
    expect(plain(read)).toMatchObject(upToDate(kind, stored));

  const stateIn = (game) =>
    stateOf<any, any, any>(
      records.find(({ kind, read }) => kind === 'game' && read.game.name === game).read,
    );
  expect(stateIn('stars')).toMatchObject({ scores: { sith: 9 }, hasSwapped: true });
  expect(stateIn('ring').board.rows).toEqual(['-A----', '-B----']);
});

it('has a fixture for every format of every kind, and opens the newest whole', async () => {
  const [first, second] = [await open('format-1.jsonl'), await open('format-2.jsonl')];
  for (const { stored, read } of second.records) expect(plain(read)).toMatchObject(stored);
  const covered = [...first.records, ...second.records].map(
    ({ kind, stored }) => `${kind} ${stored.format}`,
  );
  const declared = first.kinds.flatMap(({ name, format }) =>
    Array.from({ length: format }, (_, index) => `${name} ${index + 1}`),
  );
  expect(new Set(covered)).toEqual(new Set(declared));
});
