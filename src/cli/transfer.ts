import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { SERVER_RECORDS } from '../app/kinds.js';
import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import { asideOf, type Entry, type Storage, StoreFailure } from '../ports/storage.js';
import { UPTIME_RECORD } from '../sessions/downtime.js';
import { openStorage } from '../store/open.js';

const HEADER = JSON.stringify({ export: 'star-pickers', format: 1 });
const PROGRESS_EVERY = 10_000;
const LINES_AT_ONCE = 500;

const line = z.union([
  z.object({ key: z.string().min(1), record: z.looseObject({ format: z.int() }) }),
  z.object({ ranking: z.string().min(1), member: z.string(), score: z.number() }),
]);
type Line = z.output<typeof line>;

function isReadable({ key, record }: Entry): boolean {
  const kind = [...SERVER_RECORDS, UPTIME_RECORD].find(({ name }) => key.startsWith(`${name}:`));
  return kind ? kind.schema.safeParse(record).success : key.startsWith('aside:');
}

function progress(verb: string, count: number): void {
  if (count % PROGRESS_EVERY === 0) console.error(`${verb} ${count} lines…`);
}

async function withStorage(
  config: Config,
  work: (storage: Storage) => Promise<void>,
): Promise<void> {
  const storage = await openStorage(config.STORE_URL, 'bot');
  try {
    await work(storage);
  } catch (error) {
    const isOutside =
      error instanceof StoreFailure || (error instanceof Error && 'syscall' in error);
    throw isOutside
      ? new SetupError(`${error.message}: mend that and run the command again.`)
      : error;
  } finally {
    await storage.close();
  }
}

async function* contents(storage: Storage): AsyncIterable<object> {
  for await (const entry of storage.entries('')) {
    // Where commands are registered is put right at every start, so it needn't travel.
    if (!entry.key.startsWith('commands:')) yield isReadable(entry) ? entry : asideOf(entry);
  }
  for await (const ranking of storage.rankingNames()) {
    for await (const ranked of storage.ranking(ranking).all()) yield { ranking, ...ranked };
  }
}

export function exportStore(config: Config, file: string | undefined): Promise<void> {
  return withStorage(config, async (storage) => {
    let count = 0;
    async function* text(): AsyncIterable<string> {
      yield `${HEADER}\n`;
      for await (const item of contents(storage)) {
        yield `${JSON.stringify(item)}\n`;
        progress('Exported', ++count);
      }
      yield `${JSON.stringify({ end: count })}\n`;
    }
    await (file
      ? pipeline(text(), createWriteStream(file, { flags: 'wx', mode: 0o600 }))
      : pipeline(text(), process.stdout, { end: false }));
    console.error(`Exported ${count} lines.`);
  });
}

/** Throws at the first faulty line, and at the end if the file is cut short. */
async function* batchesIn(file: string, verb: string): AsyncIterable<Line[]> {
  const fault = (what: string): SetupError => new SetupError(`${what}, so nothing was imported.`);
  let [number, count, isComplete] = [0, 0, false];
  let batch: Line[] = [];
  for await (const raw of createInterface({ input: createReadStream(file), crlfDelay: Infinity })) {
    const text = raw.trim();
    if (++number === 1 && text !== HEADER)
      throw fault('Line 1 is not the header of an export that this release can read');
    if (number === 1 || text === '') continue;
    if (isComplete) throw fault(`Line ${number} comes after the export's end`);
    isComplete = text === JSON.stringify({ end: count });
    if (isComplete) continue;
    const item = line.safeParse(parseJson(text)).data;
    if (!item) throw fault(`Line ${number} is not a record, or lines before it are missing`);
    if ('key' in item && !isReadable(item))
      throw fault(`Line ${number} (${item.key}) is damaged or from a newer release`);
    progress(verb, ++count);
    if (batch.push(item) < LINES_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  if (!isComplete) throw fault('The export is cut short');
  yield batch;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function importFile(storage: Storage, file: string, overwrite: boolean): Promise<void> {
  const requireAbsent = async (item: Line): Promise<void> => {
    if (
      !('key' in item) ||
      item.key.startsWith(`${UPTIME_RECORD.name}:`) ||
      !(await storage.has(item.key))
    )
      return;
    throw new SetupError(
      `The store already holds ${item.key}, so nothing was imported: add --overwrite to replace such records.`,
    );
  };
  for await (const batch of batchesIn(file, 'Checked'))
    if (!overwrite) await Promise.all(batch.map(requireAbsent));

  let count = 0;
  for await (const batch of batchesIn(file, 'Imported')) {
    await Promise.all(
      batch.map((item) =>
        'key' in item
          ? storage.overwrite(item)
          : storage.ranking(item.ranking).set(item.member, item.score),
      ),
    );
    count += batch.length;
  }
  console.error(`Imported ${count} lines.`);
}

export function importStore(
  config: Config,
  file: string | undefined,
  overwrite: boolean,
): Promise<void> {
  return withStorage(config, async (storage) => {
    if (file) return importFile(storage, file, overwrite);
    // Everything is checked before anything is written, and a pipe can be read only once.
    const folder = await mkdtemp(join(tmpdir(), 'star-pickers-'));
    try {
      const copy = join(folder, 'import.jsonl');
      await pipeline(process.stdin, createWriteStream(copy));
      await importFile(storage, copy, overwrite);
    } finally {
      await rm(folder, { recursive: true });
    }
  });
}
