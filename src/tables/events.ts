import { isLive } from './replay.js';
import type { SideIndex, Table } from './table.js';

/** Something that happened at a table. */
export type TableEvent =
  | {
      readonly kind: 'started' | 'playsBothSides' | 'switchedAutoMove' | 'paused' | 'unpaused';
      readonly userId: string;
    }
  | {
      readonly kind: 'joined' | 'left' | 'votedToResign' | 'invitedComputer' | 'tookBack';
      readonly userId: string;
      readonly side: SideIndex;
    }
  | { readonly kind: 'askedToJoin'; readonly userId: string; readonly side: SideIndex }
  | {
      readonly kind: 'removed';
      readonly userId: string;
      readonly side: SideIndex;
      readonly by: string;
    }
  // `resumed` is after an interruption that was not the players' doing.
  | { readonly kind: 'resumed' | 'seated' | 'proposed' }
  // The write path adds these, so that no change can leave one out.
  | { readonly kind: 'moved'; readonly from: number }
  | { readonly kind: 'turnPassed' | 'finished' };

/** What a change gives: the table as it now stands, and what happened to it. */
export interface Outcome {
  readonly table: Table;
  readonly events: readonly TableEvent[];
}

export function outcome(table: Table, ...events: TableEvent[]): Outcome {
  return { table, events };
}

export function hasEvent({ events }: Outcome, kind: TableEvent['kind']): boolean {
  return events.some((event) => event.kind === kind);
}

/** Whether a change only put a question to someone, which needs no board. */
export function isQuestion(outcome: Outcome): boolean {
  return hasEvent(outcome, 'askedToJoin') || hasEvent(outcome, 'proposed');
}

/** The news of two changes, for one board. */
export function mergeEvents(
  older: readonly TableEvent[],
  newer: readonly TableEvent[],
): TableEvent[] {
  const isTold = (event: TableEvent): boolean =>
    !('userId' in event) && older.some(({ kind }) => kind === event.kind);
  return [...older, ...newer.filter((event) => !isTold(event))];
}

/** The news that a table's channel has not seen, as far as the stored table shows it. */
export function owedEvents(table: Table): TableEvent[] {
  const { log, unposted: from = log.length } = table;
  const moved: TableEvent[] = from < log.length ? [{ kind: 'moved', from }] : [];
  return [...moved, { kind: isLive(table) ? 'turnPassed' : 'finished' }];
}
