import { replay } from '../state.js';
import { including, type SideIndex, type Table, withSide } from '../table.js';
import { unrotate } from './rotation.js';

/** How much of the log stays if a side's last move is taken back. Undefined if it has made none. */
export function undoPoint(table: Table, side: SideIndex): number | undefined {
  const { steps } = replay(table);
  const isOwnHalf = (index: number): boolean =>
    steps[index]?.side === side && (table.game.isPartial?.(steps[index].entry) ?? false);
  const last = steps.findLastIndex((step, index) => step.side === side && !isOwnHalf(index));
  // With no whole move yet, half a one can still go.
  if (last < 0) return isOwnHalf(steps.length - 1) ? steps.length - 1 : undefined;
  return isOwnHalf(last - 1) ? last - 1 : last;
}

/** The table as it was when its log had this length. The position goes on rising. */
export function rewound(table: Table, length: number, now: number): Table {
  const restored = replay(table)
    .steps.slice(length)
    .reduceRight((next, step) => {
      const { by } = step.entry;
      const { undone } = next.sides[step.side];
      const noted = by ? withSide(next, step.side, { undone: including(undone, by) }) : next;
      return unrotate(noted, step);
    }, table);
  const log = table.log.slice(0, length);
  return { ...restored, log, position: table.position + 1, turnStartedAt: now, activeAt: now };
}
