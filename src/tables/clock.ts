import { DAY, SECOND } from '../tasks/clock.js';
import { autoMoverOf, computerToMove } from './seats/automatic.js';
import { isLive, lapsesOf, moversOf, sideToMove } from './state.js';
import { isStopped, type SideIndex, type Table } from './table.js';

export const IDLE_LIMIT = 3 * DAY;
const LAPSES_TO_FORFEIT = 6;
export const MIN_CLOCK = 10;
export const MAX_CLOCK = DAY / SECOND;
const AUTO_MOVE_DELAY = 2 * SECOND;
/** Long enough to read the board that came before. */
const COMPUTER_DELAY = 0.7 * SECOND;

/** The next thing that will happen at a table if nobody acts. */
export interface Alarm {
  readonly kind: 'lapse' | 'autoMove' | 'computer' | 'expiry';
  readonly at: number;
}

/** What is known of a table's channel, beside the stored table. */
export interface Circumstances {
  readonly now: number;
  /** How long the bot has been away since the table was last active. */
  readonly downtime: number;
  /** Whether the channel has the table's latest board, and could be sent the next. */
  readonly isInView: boolean;
  /** When the turn's time runs out, if its clock is running. */
  readonly deadline: number | undefined;
}

export function lapsesToForfeit({ event }: Table): number {
  return event?.lapsesToForfeit ?? LAPSES_TO_FORFEIT;
}

export function wouldForfeit(table: Table, side: SideIndex): boolean {
  return lapsesOf(table, side) + 1 >= lapsesToForfeit(table);
}

/** Names the stretch of play that one run of the clock covers. */
export function turnOf({ position, log, game, turnStartedAt }: Table): string {
  const last = log.at(-1);
  const isHalfMade = last !== undefined && (game.isPartial?.(last) ?? false);
  return `${position - Number(isHalfMade)}:${turnStartedAt}`;
}

/** Whether the move that is due has a time limit. */
export function hasClock(table: Table): boolean {
  return table.clock > 0 && isLive(table) && !isStopped(table) && !computerToMove(table);
}

/** When a table is closed if nobody moves. */
export function closingTime({ activeAt }: Table, downtime: number): number {
  return activeAt + IDLE_LIMIT + downtime;
}

export function nextAlarm(
  table: Table,
  { now, downtime, isInView, deadline = Infinity }: Circumstances,
): Alarm | undefined {
  const side = sideToMove(table);
  if (side === undefined) return undefined;
  const expiry: Alarm = { kind: 'expiry', at: closingTime(table, downtime) };
  // The bot makes no second move before its first has been seen.
  if (!isInView || isStopped(table)) return expiry;
  // A time in the future means that the machine's clock has been put back.
  const after = (delay: number): number =>
    table.turnStartedAt > now ? now : table.turnStartedAt + delay;
  if (computerToMove(table)) return { kind: 'computer', at: after(COMPUTER_DELAY) };
  if (autoMoverOf(table, side)) return { kind: 'autoMove', at: after(AUTO_MOVE_DELAY) };
  return deadline < expiry.at ? { kind: 'lapse', at: deadline } : expiry;
}

/** Whether someone is likely to be waiting for the board that follows the bot's own move. */
export function isAttended(table: Table): boolean {
  const side = sideToMove(table);
  if (table.ending?.how === 'expired' || table.ending?.how === 'voided') return false;
  if (table.log.at(-1)?.auto !== 'clock') return true;
  return side !== undefined && lapsesOf(table, side) === 0 && moversOf(table, side).length > 0;
}
