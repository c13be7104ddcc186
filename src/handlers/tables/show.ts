import { type Message, type Style, STYLES, withLastButton } from '../../chat/message.js';
import { isOutside, type Place } from '../../chat/place.js';
import { firstToShow, runOf } from '../../tables/board-memo.js';
import { hasClock } from '../../tables/clock.js';
import type { News } from '../../tables/news.js';
import { isLive } from '../../tables/state.js';
import { tableAddress } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { present, type Setting } from '../../tables/view/present.js';
import { BOARD } from '../../tables/view/requests.js';
import type { ResultExtra } from '../../tables/view/result.js';
import { SECOND } from '../../tasks/clock.js';
import { compact } from '../../text/words.js';
import { openBoardButton, tableSubject } from '../open-board.js';
import type { Services } from '../services.js';

/** Never rejects: a saved move is shown even when its trimmings cannot be had. */
async function ifPossible<Value>(
  what: string,
  work: Promise<Value> | undefined,
  { log }: Services,
): Promise<Value | undefined> {
  try {
    return await work;
  } catch (err) {
    log.warn({ err }, `Showing a game without ${what}`);
    return undefined;
  }
}

export async function styleOf(
  { scopeId, style }: Place & { readonly style?: string },
  services: Services,
): Promise<Style> {
  const settings = await ifPossible('its style', services.settings.recent(scopeId), services);
  return settings?.style ?? STYLES.find((one) => one === style) ?? 'plain';
}

/** Gathers what the presenter needs. It writes nothing, so a table may be drawn any number of times. */
export async function boardMessage(
  table: Table,
  news: News,
  {
    canPost,
    deadline,
    actor,
    style: wanted,
    teaches: mayTeach = true,
  }: Pick<Setting, 'canPost' | 'deadline' | 'actor' | 'teaches'> & { style?: Style },
  services: Services,
): Promise<Message> {
  const style = wanted ?? (await styleOf(table, services));
  if (isLive(table)) {
    const work = table.game.view.forecast?.(table, services.workers);
    const forecast = await ifPossible('its forecast', work, services);
    const teaches =
      mayTeach &&
      (style === 'picture' || !isOutside(table)) &&
      (await services.newcomers.mayBeUp(table, services));
    const setting = { style, actor, canPost, deadline, forecast, teaches, extras: [] };
    const board = present(table, news, setting);
    const hasPage = services.pages.url && style === 'picture' && canPost && !table.lobby;
    return hasPage ? withLastButton(board, openBoardButton(tableSubject(table.id))) : board;
  }
  const extras = await resultExtras(table, services);
  return present(table, news, { style, actor, canPost, deadline, extras });
}

export async function resultExtras(table: Table, services: Services): Promise<ResultExtra[]> {
  const extras = await Promise.all(
    services.app.features.map(({ resultExtra }) =>
      ifPossible('part of its result', resultExtra?.(table, services), services),
    ),
  );
  return compact(extras);
}

/** For a private copy of a board, which starts no clock. */
export function clockNow(
  table: Table,
  { reconciler, clock, pages }: Services,
): Pick<Setting, 'canPost' | 'deadline'> {
  const address = tableAddress(table);
  const canPost = !isOutside(table) && !reconciler.isBlocked(address);
  const board = firstToShow(table, reconciler.lastShown(address, BOARD), pages.shownAt(table));
  const run = runOf(table, board);
  const isRunning = canPost && hasClock(table);
  return {
    canPost,
    deadline: isRunning ? (run?.until ?? clock.now() + table.clock * SECOND) : undefined,
  };
}

/** The table with the style that it is shown in, which decides what its sides are called. It is never to be stored. */
export async function inItsStyle<One extends Table>(table: One, services: Services): Promise<One> {
  return { ...table, style: await styleOf(table, services) };
}
