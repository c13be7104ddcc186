import { fsync, openSync, read, writeSync } from 'node:fs';
import { promisify } from 'node:util';

// secure_delete wipes a row, but not the copies that were left behind when it moved between pages.
// Those lie in the unused middle of a page: https://www.sqlite.org/fileformat2.html#b_tree_pages
// VACUUM would be rid of them too, but it writes the whole store twice.

const CHUNK_BYTES = 2 ** 20;
const READS_AT_ONCE = 4;
const FILE_HEADER_BYTES = 100;
/** By a page's first byte, for the four kinds that hold rows. */
const PAGE_HEADER_BYTES: Partial<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
const ZEROS = Buffer.alloc(2 ** 16);

/** Other pages begin with a page's number, so in a file with fewer than this their first byte is 0 or 1. */
export const MAX_PAGES = 2 ** 25;

/**
 * Writes zeros only where SQLite never reads, so it can be cut off at any point. The file must have
 * no auto_vacuum, and nothing else may write to it meanwhile.
 */
export async function wipeRemains(path: string, pageSize: number): Promise<void> {
  // Never closed, since that would drop every lock that this process has on the file.
  const file = openSync(path, 'r+');
  let next = 0;
  const work = async (): Promise<void> => {
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    for (;;) {
      const position = CHUNK_BYTES * next++;
      const { bytesRead } = await promisify(read)(file, chunk, 0, CHUNK_BYTES, position);
      if (bytesRead === 0) return;
      for (let page = 0; page + pageSize <= bytesRead; page += pageSize) {
        const bytes = chunk.subarray(page, page + pageSize);
        const [start, end] = unusedPartOf(bytes, position + page === 0 ? FILE_HEADER_BYTES : 0);
        if (bytes.compare(ZEROS, 0, end - start, start, end) !== 0)
          writeSync(file, ZEROS, 0, end - start, position + page + start);
      }
    }
  };
  // All must have ended before the caller lets others write, even if one has failed.
  const results = await Promise.allSettled(Array.from({ length: READS_AT_ONCE }, work));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
  await promisify(fsync)(file);
}

function unusedPartOf(page: Buffer, header: number): [start: number, end: number] {
  const headerBytes = PAGE_HEADER_BYTES[page[header]!];
  if (!headerBytes) return [0, 0];
  const start = header + headerBytes + 2 * page.readUInt16BE(header + 3);
  const end = page.readUInt16BE(header + 5) || 2 ** 16;
  if (start > end || end > page.length) throw new Error('database disk image is malformed');
  return [start, end];
}
