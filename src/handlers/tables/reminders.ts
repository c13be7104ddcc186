import type { Sight, Wanted } from '../../delivery/surface.js';
import { isForgotten } from '../../records/kind.js';
import type { BoardMemo } from '../../tables/board-memo.js';
import { closingTime, hasClock, turnOf } from '../../tables/clock.js';
import { dueToMove, sameOwner } from '../../tables/seats/sides.js';
import { sideToMove } from '../../tables/state.js';
import { isStopped, type Table } from '../../tables/table.js';
import { ownerName } from '../../tables/view/names.js';
import { aside } from '../../tables/view/notices.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../tasks/clock.js';
import { countdown } from '../../text/markdown.js';
import { compact, say } from '../../text/words.js';
import type { Services } from '../services.js';
import { styleOf } from './show.js';

// The pings that come later than a board's own. Each is wanted once for a turn, and only where the bot can post.

const BRISK = MINUTE;
/** A clock of this long is not watched, so its end is announced. */
const SLOW_CLOCK = HOUR;

/** Whether two people are both at a picture board that asks no thought, so that a turn needs no new board or ping. */
export async function isBrisk(table: Table, services: Services): Promise<boolean> {
  const { log, turnStartedAt, lastTurnStartedAt = -Infinity } = table;
  const [side, earlier, last] = [sideToMove(table), log.at(-2), log.at(-1)];
  if (side === undefined || isStopped(table) || turnStartedAt - lastTurnStartedAt > BRISK)
    return false;
  if (!earlier?.by || !last?.by || earlier.auto || last.auto || earlier.by === last.by)
    return false;
  return (
    sameOwner(dueToMove(table, side), { kind: 'user', id: earlier.by }) &&
    (await styleOf(table, services)) === 'picture'
  );
}

interface Reminder {
  readonly name: string;
  readonly at: number;
  /** It is sent once for each. */
  readonly version: string;
  /** Each holds a time, which tells it from that of an earlier turn in the channel's history. */
  readonly key: 'reminder.late' | 'reminder.clock' | 'reminder.idle';
  readonly time: number;
}

interface Turn {
  /** Its board came with no ping. */
  readonly isQuiet: boolean;
  readonly deadline: number | undefined;
  readonly downtime: number;
}

function remindersAt(table: Table, { isQuiet, deadline, downtime }: Turn): Reminder[] {
  const [clock, { turnStartedAt }, closesAt] = [
    hasClock(table) ? table.clock * SECOND : 0,
    table,
    closingTime(table, downtime),
  ];
  return compact<Reminder>([
    isQuiet &&
      !isStopped(table) && {
        name: 'latePing',
        // In place of the one ping that a round would have had.
        version: String(table.turnRevision),
        at: turnStartedAt + Math.min(BRISK, clock / 2 || BRISK),
        key: 'reminder.late',
        time: turnStartedAt,
      },
    clock >= SLOW_CLOCK &&
      deadline !== undefined && {
        name: 'reminder',
        version: turnOf(table),
        at: deadline - clock / 4,
        key: 'reminder.clock',
        time: deadline,
      },
    clock === 0 && {
      name: 'reminder',
      version: turnOf(table),
      at: closesAt - DAY,
      key: 'reminder.idle',
      time: closesAt,
    },
  ]);
}

/** The reminders that should stand by now, and when the next is due. */
export function remindersOf(
  table: Table,
  { now, shown, canPost }: Sight<BoardMemo>,
  turn: Turn,
): { messages: Wanted<never>[]; changesAt: number } {
  const side = sideToMove(table);
  const due = side === undefined || table.lobby ? undefined : dueToMove(table, side);
  if (!due || !('id' in due) || due.id === table.scopeId || isForgotten(due.id))
    return { messages: [], changesAt: Infinity };
  const all = remindersAt(table, turn);
  // One that has been sent stays wanted, or it would be sent again after an outage had put its time off.
  const stands = ({ name, version, at, key, time }: Reminder): boolean =>
    shown[name]?.version === version ||
    (canPost && now >= at && (key === 'reminder.late' || now < time));
  return {
    messages: all.filter(stands).map(({ name, version, key, time }) => ({
      name,
      version,
      how: 'post',
      needsPoster: true,
      draw: () => ({
        message: {
          ...aside(table, say(key, { who: ownerName(due, table), when: countdown(time) })),
          pings: [due],
        },
      }),
    })),
    changesAt: Math.min(...all.map(({ at }) => at).filter((at) => at > now)),
  };
}
