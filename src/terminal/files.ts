import { createReadStream, statSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Upload } from '../chat/options.js';

/** Throws if there is no such file. */
export function localFile(path: string): Upload {
  return {
    size: statSync(path).size,
    read: (limit) => buffer(createReadStream(path, { end: limit })),
  };
}
