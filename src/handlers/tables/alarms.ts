import { unlessRefused } from '../../chat/refusal.js';
import type { Wants } from '../../delivery/surface.js';
import type { BotAction } from '../../tables/actions.js';
import type { runOf } from '../../tables/board-memo.js';
import { nextAlarm, turnOf, wouldForfeit } from '../../tables/clock.js';
import { requireTurn } from '../../tables/guards.js';
import { computerToMove } from '../../tables/seats/automatic.js';
import { tableAddress } from '../../tables/stored/record.js';
import type { Table, TableId } from '../../tables/table.js';
import { SECOND } from '../../tasks/clock.js';
import type { Services } from '../services.js';

// What happens at a table when nobody acts. Each is an action through the door, like a person's.

/** A timer that is later than this shows that the process was asleep, and so was not listening. */
const OVERSLEPT = 5 * SECOND;

type Run = NonNullable<ReturnType<typeof runOf>>;

function byBot(table: Table, action: BotAction, { tables }: Services): Promise<Table | undefined> {
  return tables.act(table, 'bot', action, table.position).catch(unlessRefused);
}

/** Ends a game with nothing won or lost, unless it has just ended by itself. */
export function endGame(
  id: TableId,
  how: 'voided' | 'channelDeleted',
  { tables }: Services,
): Promise<Table | undefined> {
  return tables.act(id, 'bot', { kind: 'end', how }).catch(unlessRefused);
}

export function channelGone(table: Table, services: Services): Promise<unknown> {
  return endGame(table, 'channelDeleted', services);
}

/** It may have two turns in a row, as when it ends a leg and opens the next. */
export async function playForComputer(
  start: Table,
  services: Services,
  turns: number = 2,
): Promise<void> {
  let table: Table | undefined = start;
  for (let level; turns-- > 0 && table && (level = computerToMove(table));) {
    const { game }: Table = table;
    const moves: readonly object[] = (await game.computerMoves?.(table, level, services)) ?? [
      game.standIn(table, services.random),
    ];
    table = await byBot(table, { kind: 'computerMove', moves }, services);
  }
}

/** Nobody loses a game in a channel that they could not have played in. Undefined if it is gone. */
async function isWithinReach(table: Table, services: Services): Promise<boolean | undefined> {
  const failure = await services.poster.check(table);
  if (failure?.kind !== 'channelGone')
    return !failure && services.poster.isConnected(table.scopeId);
  await channelGone(table, services);
  return undefined;
}

/** The stand-in moves only if a move sent at any time in the turn would have been played. */
async function lapse(table: Table, { from, until }: Run, services: Services): Promise<unknown> {
  const { clock, poster, downtime, reconciler, random } = services;
  const isLate = clock.now() - until >= OVERSLEPT;
  const lost = Math.max(
    await poster.timeLost(table.scopeId, from, until),
    downtime.since(from),
    Number(isLate),
  );
  const isFair =
    lost === 0 &&
    (!wouldForfeit(table, requireTurn(table)) || (await isWithinReach(table, services)));
  return isFair
    ? byBot(
        table,
        { kind: 'lapse', turn: turnOf(table), move: table.game.standIn(table, random) },
        services,
      )
    : reconciler.interrupt(tableAddress(table), until - lost);
}

export function alarmOf(
  table: Table,
  { now, isInView, run }: { now: number; isInView: boolean; run: Run | undefined },
  services: Services,
): Wants['alarm'] {
  const downtime = services.downtime.since(table.activeAt);
  const isSeen = isInView || services.pages.isAPlayerLooking(table);
  const alarm = nextAlarm(table, { now, downtime, isInView: isSeen, deadline: run?.until });
  const act = async (): Promise<unknown> => {
    const turn = turnOf(table);
    if (alarm?.kind === 'computer') return playForComputer(table, services, 1);
    if (alarm?.kind === 'lapse' && run) return lapse(table, run, services);
    if (alarm?.kind === 'autoMove')
      return byBot(
        table,
        { kind: 'autoMove', turn, move: table.game.standIn(table, services.random) },
        services,
      );
    const couldPlay = await isWithinReach(table, services);
    return byBot(
      table,
      { kind: 'expire', turn, couldPlay: isInView && couldPlay === true },
      services,
    );
  };
  return alarm && { at: alarm.at, act };
}
