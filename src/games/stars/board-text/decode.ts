import { fail, ok, type Result } from '../../result.js';
import type { BoardFault } from './faults.js';

export const MAX_BOARD_BYTES = 64 * 1024;

// Every control character but white space and the escape that starts a colour code.
// oxlint-disable-next-line no-control-regex
const BINARY = /[\x00-\x08\x0e-\x1a\x1c-\x1f]/;

export function decodeBoardFile(bytes: Uint8Array): Result<string, BoardFault> {
  if (bytes.length > MAX_BOARD_BYTES) return fail({ code: 'tooLarge', bytes: bytes.length });
  const text = decode(bytes);
  return BINARY.test(text) ? fail({ code: 'notText' }) : ok(text);
}

function decode(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // What Windows programs save as "ANSI": it matters for titles and non-breaking spaces.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
