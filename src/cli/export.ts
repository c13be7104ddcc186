import type { Config } from '../config/config.js';
import { SetupError } from '../config/setup-error.js';
import type { Records } from '../records/records.js';
import { openSnapshot } from '../store/open.js';
import { PROBE } from '../store/probe.js';
import { asideOf, type Entry } from '../store/storage.js';
import { targetOf } from './target.js';
import { HEADER, progress, requireStoreExists, withRecords } from './transfer.js';

const CHUNK_LENGTH = 2 ** 16;

export const EMPTY_STORE = "The store is empty: check that STORE_URL and the folder are the bot's.";

/** Windows PowerShell passes a program's input and output through a code page, which spares only ASCII. */
function asciiJson(item: object): string {
  return JSON.stringify(item).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** The text of a whole store, and what was met on the way. */
export class Export {
  count = 0;
  hasNewer = false;

  constructor(private readonly records: Records) {}

  async *text(): AsyncIterable<string> {
    let chunk = `${HEADER}\n`;
    for await (const item of this.contents()) {
      chunk += `${asciiJson(item)}\n`;
      progress('Exported', ++this.count);
      if (chunk.length < CHUNK_LENGTH) continue;
      yield chunk;
      chunk = '';
    }
    yield `${chunk}${JSON.stringify({ end: this.count })}\n`;
  }

  private async *contents(): AsyncIterable<object> {
    const { records } = this;
    const { storage } = records;
    for await (const entry of storage.entries('')) {
      if (entry.key !== PROBE && records.kindOf(entry.key)?.export !== 'never')
        yield this.exportable(entry);
    }
    for await (const ranking of storage.rankingNames('')) {
      if (ranking === PROBE) continue;
      for await (const ranked of storage.ranking(ranking).all()) yield { ranking, ...ranked };
    }
  }

  /** An unreadable record travels set aside, so that the export can always be imported. */
  private exportable(entry: Entry): Entry {
    const state = this.records.stateOf(entry);
    if (state === 'readable') return entry;
    const aside = asideOf(entry);
    this.hasNewer ||= state === 'newer';
    const why =
      state === 'newer' ? 'is from a newer release, which should do the export' : 'is damaged';
    console.error(`${entry.key} ${why}. It is kept as ${aside.key}.`);
    return aside;
  }
}

export async function withExport(
  { STORE_URL }: Config,
  work: (contents: Export) => Promise<void>,
): Promise<void> {
  requireStoreExists(STORE_URL);
  await withRecords(await openSnapshot(STORE_URL), (records) => work(new Export(records)));
}

export async function exportStore(config: Config, path = '-'): Promise<void> {
  await withExport(config, async (contents) => {
    const target = targetOf(path);
    if (target.isTaken) throw new SetupError(`${target.name} already exists: choose another name.`);
    await target.write(contents.text());
    console.error(`Exported ${contents.count} lines.`);
    if (contents.count === 0) console.error(EMPTY_STORE);
    if (contents.hasNewer) process.exitCode = 1;
  });
}
