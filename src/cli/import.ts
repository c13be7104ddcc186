import { randomUUID } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, rm, stat, writeFile, type FileHandle } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Config } from '../config/config.js';
import { resolvePath } from '../config/paths.js';
import { causeOf, SetupError } from '../config/setup-error.js';
import { INDEXED_KEY, INDEXED_RECORD } from '../records/indexing.js';
import type { Records } from '../records/records.js';
import { placeOf } from '../store/location.js';
import { openStorage } from '../store/open.js';
import type { Storage } from '../store/storage.js';
import { decoded, isStandardInput } from '../terminal/files.js';
import { explained, HEADER, progress, withRecords } from './transfer.js';

/** Few enough that a distant server answers them all within the store's deadline. */
const LINES_AT_ONCE = 50;

const line = z.union([
  z.object({ key: z.string().min(1), record: z.looseObject({ format: z.int() }) }),
  z.object({ ranking: z.string().min(1), member: z.string(), score: z.number() }),
]);
type Line = z.output<typeof line>;

/** What `npm start` without `-s`, or a `2>&1`, adds to an export. None of it begins as a record does. */
const CHATTER = /^(> |(Exported|Backed up) \d+ lines|\S+ is damaged\. It is kept as )/;

async function* linesIn(file: FileHandle): AsyncIterable<string> {
  const input = decoded(file.createReadStream({ start: 0, autoClose: false }), { fatal: true });
  try {
    yield* createInterface({ input, crlfDelay: Infinity });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_ENCODING_INVALID_ENCODED_DATA') throw error;
    throw new SetupError(
      'The export is not whole UTF-8 or UTF-16 text, so nothing was imported: unpack or decrypt it, or save it as UTF-8.',
    );
  } finally {
    // Or it would read on after a refusal, and fail when the file is closed.
    input.destroy();
  }
}

/** Throws at the first faulty line, and at the end if the file is cut short. */
async function* batchesIn(file: FileHandle, records: Records, verb: string): AsyncIterable<Line[]> {
  const fault = (what: string): SetupError => new SetupError(`${what}, so nothing was imported.`);
  let [number, count, hasBegun, isComplete] = [0, 0, false, false];
  let batch: Line[] = [];
  for await (const raw of linesIn(file)) {
    const text = raw.trim();
    number++;
    if (text === '' || CHATTER.test(text)) continue;
    const json = parseJson(text);
    if (!hasBegun) {
      hasBegun = isDeepStrictEqual(json, JSON.parse(HEADER));
      if (hasBegun) continue;
      throw fault(`Line ${number} is not the header of an export that this release can read`);
    }
    if (isComplete) throw fault(`Line ${number} comes after the export's end`);
    isComplete = isDeepStrictEqual(json, { end: count });
    if (isComplete) continue;
    const item = line.safeParse(json).data;
    if (!item) throw fault(`Line ${number} is not a record, or lines before it are missing`);
    if ('key' in item && records.stateOf(item) !== 'readable')
      throw fault(`Line ${number} (${item.key}) is damaged or from a newer release`);
    progress(verb, ++count);
    if (batch.push(item) < LINES_AT_ONCE) continue;
    yield batch;
    batch = [];
  }
  if (!isComplete) throw fault(hasBegun ? 'The export is cut short' : 'The export is empty');
  yield batch;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function requireRoom(records: Records, item: Line, overwrite: boolean): Promise<void> {
  const record = 'key' in item ? await records.storage.peek(item.key) : undefined;
  if (!('key' in item) || record === undefined) return;
  const { key } = item;
  if (records.stateOf({ key, record }) === 'newer')
    throw new SetupError(
      `The store's ${key} is from a newer release, so nothing was imported: use that release, or an empty store.`,
    );
  if (!overwrite && records.kindOf(key)?.export !== 'replacing')
    throw new SetupError(
      `The store already holds ${key}, so nothing was imported: add --overwrite to replace such records.`,
    );
}

function put(storage: Storage, item: Line): Promise<void> {
  return 'key' in item
    ? storage.overwrite(item)
    : storage.ranking(item.ranking).set(item.member, item.score);
}

async function importFile(records: Records, file: FileHandle, overwrite: boolean): Promise<void> {
  for await (const batch of batchesIn(file, records, 'Checked'))
    await Promise.all(batch.map((item) => requireRoom(records, item, overwrite)));

  // The export may be of a release that kept no index, so the next start makes it afresh.
  await records.of(INDEXED_RECORD).update(INDEXED_KEY, () => undefined);
  let count = 0;
  for await (const batch of batchesIn(file, records, 'Imported')) {
    await Promise.all(batch.map((item) => put(records.storage, item))).catch((error: unknown) => {
      throw new SetupError(
        `${causeOf(error)}. The export is partly imported: mend that and run the command again with --overwrite.`,
      );
    });
    count += batch.length;
  }
  console.error(`Imported ${count} lines.`);
}

/** Everything is checked before anything is written, and a pipe can be read only once. */
async function openRereadable(written: string): Promise<FileHandle> {
  const path = isStandardInput(written) ? undefined : resolvePath(written);
  const stats = path === undefined ? undefined : await stat(path);
  if (stats?.isDirectory()) throw new SetupError(`${path} is a folder: name one export in it.`);
  if (path && stats?.isFile()) return open(path);
  if (!path && process.stdin.isTTY)
    throw new SetupError('Nothing is piped in: name the export, as in import last.jsonl.');
  const copyPath = join(tmpdir(), `star-pickers-${randomUUID()}`);
  const copy = await open(copyPath, 'wx+', 0o600);
  // Removed while it is open, so that no copy is left however the process ends.
  await rm(copyPath);
  await writeFile(copy, path ? createReadStream(path) : process.stdin);
  return copy;
}

export async function importStore(
  { STORE_URL }: Config,
  path: string | undefined,
  overwrite: boolean,
): Promise<void> {
  // First, so that a slip in its name makes no store.
  const file = await openRereadable(path ?? '-').catch((error: unknown) => {
    throw explained(error);
  });
  try {
    await withRecords(await openStorage(STORE_URL, 'bot'), (records) =>
      importFile(records, file, overwrite),
    );
    // In the wrong folder, this is not the store that the bot will open.
    console.log(`The records are in ${placeOf(STORE_URL)}.`);
  } finally {
    await file.close();
  }
}
