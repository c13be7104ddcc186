import type { Random } from '../games/random.js';
import { DAY, SECOND } from '../ports/clock.js';
import { autoMoverOf, computerToMove } from './automatic.js';
import { requireTurn } from './guards.js';
import { recordMove } from './moves.js';
import { lapsesOf, sideToMove } from './replay.js';
import { expiryEnding } from './stakes.js';
import type { Table } from './table.js';

export const IDLE_LIMIT = 3 * DAY;
export const LAPSES_TO_FORFEIT = 6;
export const MIN_CLOCK = 10;
export const MAX_CLOCK = DAY / SECOND;
const AUTO_MOVE_DELAY = 2 * SECOND;
/** Long enough for the reply to a person's move to arrive first. */
const COMPUTER_DELAY = 0.7 * SECOND;

/** The next thing that will happen at a table if nobody acts. */
export interface Alarm {
  readonly kind: 'lapse' | 'autoMove' | 'computer' | 'expiry';
  readonly at: number;
}

export function deadlineOf(table: Table): number | undefined {
  const { clock, held, turnStartedAt } = table;
  return clock > 0 && !held && !computerToMove(table) ? turnStartedAt + clock * SECOND : undefined;
}

/** `downtime` is how long the bot has been away since the game was last active. */
export function nextAlarm(table: Table, downtime: number): Alarm | undefined {
  const side = sideToMove(table);
  if (side === undefined) return undefined;
  if (!table.held && computerToMove(table)) {
    return { kind: 'computer', at: table.turnStartedAt + COMPUTER_DELAY };
  }
  if (!table.held && autoMoverOf(table, side)) {
    return { kind: 'autoMove', at: table.turnStartedAt + AUTO_MOVE_DELAY };
  }
  const deadline = deadlineOf(table);
  const expiry = table.activeAt + IDLE_LIMIT + downtime;
  return deadline !== undefined && deadline < expiry
    ? { kind: 'lapse', at: deadline }
    : { kind: 'expiry', at: expiry };
}

export function actOnAlarm(table: Table, alarm: Alarm, now: number, random: Random): Table {
  const side = requireTurn(table);
  if (alarm.kind === 'expiry') return { ...table, ending: expiryEnding(table, side) };
  // The computer needs time to think, so its move comes separately.
  if (alarm.kind === 'computer') return table;
  const move = table.game.standIn(table, random);
  if (alarm.kind === 'autoMove')
    return recordMove(table, move, { by: autoMoverOf(table, side), auto: 'switch' }, now);
  return lapsesOf(table, side) + 1 >= LAPSES_TO_FORFEIT
    ? { ...table, ending: { how: 'forfeited', side } }
    : recordMove(table, move, { auto: 'clock' }, now);
}

/** Gives back the whole of the current move's time, after a spell when nobody could have moved. */
export function withFreshClock(table: Table, now: number): Table {
  return { ...table, held: false, turnStartedAt: now };
}
