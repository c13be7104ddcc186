import { createReadStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Upload } from '../chat/options.js';
import { resolvePath } from '../config/paths.js';

/** By a byte-order mark's first byte, which no UTF-8 text begins with. */
const ENCODINGS: Partial<Record<number, string>> = { 0xff: 'utf-16le', 0xfe: 'utf-16be' };

/** Throws if there is no such file. */
export function localFile(written: string): Upload {
  const path = resolvePath(written);
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error(`${path} is a folder`);
  return { size: stats.size, read: (limit) => buffer(createReadStream(path, { end: limit })) };
}

/** Not opened by its name, which fails where it is a socket, as under systemd and ssh. */
export function isStandardInput(path: string): boolean {
  return path === '-' || path === '/dev/stdin';
}

/** A stream's text, as it comes: UTF-8, or the UTF-16 that Windows PowerShell's `>` writes. */
export function decoded(bytes: AsyncIterable<Uint8Array>, { fatal = false } = {}): Readable {
  async function* pieces(): AsyncIterable<string> {
    let decoder: InstanceType<typeof TextDecoder> | undefined;
    for await (const chunk of bytes) {
      decoder ??= new TextDecoder(ENCODINGS[chunk[0]!], { fatal });
      yield decoder.decode(chunk, { stream: true });
    }
    if (decoder) yield decoder.decode();
  }
  return Readable.from(pieces(), { objectMode: false, encoding: 'utf8' });
}
