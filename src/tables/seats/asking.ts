import { refusal } from '../../chat/refusal.js';
import { MINUTE } from '../../tasks/clock.js';
import { countdown } from '../../text/markdown.js';
import type { Table } from '../table.js';

export const ASK_AGAIN_AFTER = 5 * MINUTE;

/** Notes a request that pings others. A person has one of each kind until the next move, or for a while. */
export function withAsking(
  table: Table,
  by: string,
  kind: 'pause' | 'undo' | 'join',
  now: number,
): Table {
  const recent = (table.asked ?? []).filter(({ at }) => Math.abs(now - at) < ASK_AGAIN_AFTER);
  const same = recent.find((one) => one.by === by && one.kind === kind);
  if (same) throw refusal('limit.requestInGame', { when: countdown(same.at + ASK_AGAIN_AFTER) });
  return { ...table, asked: [...recent, { by, kind, at: now }] };
}
