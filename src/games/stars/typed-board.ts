import { unquoted } from '../../chat/typed.js';
import type { Result } from '../result.js';
import type { BoardFault } from './rules/board-text/faults.js';
import { parseBoard, type ParsedBoard } from './rules/board-text/parse.js';

/**
 * A last full stop may be a gap or the end of a sentence, and a phone puts a capital after each gap
 * that ends a row. So the text is read as it stands, unless it only reads whole without those.
 */
export function readTypedBoard(typed: string): Result<ParsedBoard, BoardFault> {
  const text = unquoted(typed);
  const asTyped = parseBoard(text);
  if (asTyped.ok && asTyped.value.skipped.length === 0) return asTyped;
  const lowered = text.replace(/(^|[.…] +)[A-Z]/g, (start) => start.toLowerCase());
  const meant = /[A-Z]/.test(lowered) || text.includes('\n') ? text : lowered;
  const readings = [meant, meant.replace(/\.$/, '')].map((one) => parseBoard(one));
  return readings.find((one) => one.ok && one.value.skipped.length === 0) ?? asTyped;
}
