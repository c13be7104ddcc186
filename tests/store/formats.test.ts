import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { SERVER_RECORDS } from '../../src/app/kinds.js';
import { REGISTRATION_RECORD } from '../../src/discord/registration.js';
import { UPTIME_RECORD } from '../../src/sessions/downtime.js';
import { replayRing, replayStars } from '../../src/sessions/replay.js';
import { KeyvStorage } from '../../src/store/keyv-storage.js';
import { openSqlite } from '../../src/store/sqlite.js';
import { fixture } from '../support/fixtures.js';
import { scratchFolder } from '../support/program.js';

const KINDS = [...SERVER_RECORDS, UPTIME_RECORD, REGISTRATION_RECORD];

/** Rows exactly as a release wrote them. Fixtures are never edited: a new format gets a new one. */
async function open(name) {
  const backend = openSqlite(join(scratchFolder(), 'store.sqlite'));
  const storage = new KeyvStorage(backend, 'bot');
  onTestFinished(() => storage.close());
  const records: any[] = [];
  for (const line of fixture(`records/${name}`).trim().split('\n')) {
    const { key, value } = JSON.parse(line);
    if (!key) continue; // A ranking's entry, which has no format.
    await backend.adapter.set(key, value);
    const [, kind, ...rest] = key.split(':');
    const collection = storage.collection<any>(KINDS.find((one) => one.name === kind)!);
    records.push({
      kind,
      stored: JSON.parse(value).value,
      read: await collection.get(rest.join(':')),
    });
  }
  return records;
}

it('opens every kind of record in format 1, whole', async () => {
  const records = await open('format-1.jsonl');
  expect(new Set(records.map(({ kind }) => kind))).toEqual(new Set(KINDS.map(({ name }) => name)));
  for (const { stored, read } of records) expect(read).toMatchObject(stored);

  const gameOf = (game) =>
    records.find(({ kind, read }) => kind === 'game' && read.game === game).read;
  expect(replayStars(gameOf('stars')).game).toMatchObject({
    scores: { sith: 9 },
    hasSwapped: true,
  });
  expect(replayRing(gameOf('ring')).game.board.rows).toEqual(['-A----', '-B----']);
});
