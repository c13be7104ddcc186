import type { Random } from '../games/random.js';
import { DAY, SECOND } from '../tasks/clock.js';
import { autoMoverOf, computerToMove } from './seats/automatic.js';
import { requireTurn } from './guards.js';
import { recordMove } from './moves.js';
import { lapsesOf, moversOf, sideToMove } from './replay.js';
import { expiryEnding } from './stakes.js';
import { isStopped, type Table } from './table.js';

export const IDLE_LIMIT = 3 * DAY;
const LAPSES_TO_FORFEIT = 6;
export const MIN_CLOCK = 10;
export const MAX_CLOCK = DAY / SECOND;
const AUTO_MOVE_DELAY = 2 * SECOND;
/** Long enough for the reply to a person's move to arrive first. */
const COMPUTER_DELAY = 0.7 * SECOND;

/** The next thing that will happen at a table if nobody acts. */
export interface Alarm {
  /** `unshown` is for a clock that has no delivered board to run on. */
  readonly kind: 'lapse' | 'unshown' | 'autoMove' | 'computer' | 'expiry';
  readonly at: number;
  /** It will end the game, perhaps with a loser. */
  readonly ends?: boolean;
}

/** What is known of a table's channel, beside the stored table. */
export interface Circumstances {
  readonly now: number;
  /** How long the bot has been away since the table was last active. */
  readonly downtime: number;
  /** When a board first showed the current turn, if one has. */
  readonly shownAt: number | undefined;
  readonly isBoardComing: boolean;
}

export function lapsesToForfeit({ event }: Table): number {
  return event?.lapsesToForfeit ?? LAPSES_TO_FORFEIT;
}

/** Names the stretch of play that one run of the clock covers. */
export function turnOf({ id, position, log, game, turnStartedAt }: Table): string {
  const last = log.at(-1);
  const isHalfMade = last !== undefined && (game.isPartial?.(last) ?? false);
  return `${id}:${position - Number(isHalfMade)}:${turnStartedAt}`;
}

export function isClockRunning(table: Table): boolean {
  return table.clock > 0 && !table.held && !isStopped(table);
}

/** A clock runs only from the moment that a board for the turn was delivered. */
export function deadlineOf(table: Table, shownAt: number): number | undefined {
  return isClockRunning(table) && !computerToMove(table)
    ? shownAt + table.clock * SECOND
    : undefined;
}

export function nextAlarm(
  table: Table,
  { now, downtime, shownAt, isBoardComing }: Circumstances,
): Alarm | undefined {
  const side = sideToMove(table);
  if (side === undefined) return undefined;
  const expiry: Alarm = { kind: 'expiry', at: table.activeAt + IDLE_LIMIT + downtime, ends: true };
  // The bot makes no second move before its first has been seen.
  if (table.held || table.unposted !== undefined || isStopped(table)) return expiry;
  // A time in the future means that the machine's clock has been put back.
  const after = (time: number, delay: number): number => (time > now ? now : time + delay);
  if (computerToMove(table))
    return { kind: 'computer', at: after(table.turnStartedAt, COMPUTER_DELAY) };
  if (autoMoverOf(table, side))
    return { kind: 'autoMove', at: after(table.turnStartedAt, AUTO_MOVE_DELAY) };
  if (table.clock === 0 || (shownAt === undefined && isBoardComing)) return expiry;
  const at = after(shownAt ?? table.turnStartedAt, table.clock * SECOND);
  if (at >= expiry.at) return expiry;
  if (shownAt === undefined || shownAt > now) return { kind: 'unshown', at };
  return { kind: 'lapse', at, ends: lapsesOf(table, side) + 1 >= lapsesToForfeit(table) };
}

/** Whether someone is likely to be waiting for the board that follows the bot's own move. */
export function isAttended(table: Table): boolean {
  const side = sideToMove(table);
  if (table.log.at(-1)?.auto !== 'clock') return table.ending?.how !== 'expired';
  return side !== undefined && lapsesOf(table, side) === 0 && moversOf(table, side).length > 0;
}

export function actOnAlarm(table: Table, alarm: Alarm, now: number, random: Random): Table {
  const side = requireTurn(table);
  if (alarm.kind === 'expiry') return { ...table, ending: expiryEnding(table, side) };
  const move = table.game.standIn(table, random);
  if (alarm.kind === 'autoMove')
    return recordMove(table, move, { by: autoMoverOf(table, side), auto: 'switch' }, now);
  return alarm.ends
    ? { ...table, ending: { how: 'forfeited', side } }
    : recordMove(table, move, { auto: 'clock' }, now);
}
