import { type Message, type Style, STYLES } from '../../chat/message.js';
import { isOutside, type Place } from '../../chat/place.js';
import { runOf } from '../../tables/board-memo.js';
import { hasClock } from '../../tables/clock.js';
import type { News } from '../../tables/news.js';
import { isLive } from '../../tables/state.js';
import { tableAddress } from '../../tables/stored/record.js';
import type { Table } from '../../tables/table.js';
import { present, type Setting } from '../../tables/view/present.js';
import { BOARD } from '../../tables/view/requests.js';
import { SECOND } from '../../tasks/clock.js';
import { compact } from '../../text/words.js';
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
  }: Pick<Setting, 'canPost' | 'deadline' | 'actor'> & { style?: Style },
  services: Services,
): Promise<Message> {
  const style = wanted ?? (await styleOf(table, services));
  if (isLive(table)) {
    const work = table.game.view.forecast?.(table, services.workers);
    const forecast = await ifPossible('its forecast', work, services);
    const teaches =
      (style === 'picture' || !isOutside(table)) &&
      (await services.newcomers.mayBeUp(table, services));
    return present(table, news, { style, actor, canPost, deadline, forecast, teaches, extras: [] });
  }
  const extras = await Promise.all(
    services.app.features.map(({ resultExtra }) =>
      ifPossible('part of its result', resultExtra?.(table, services), services),
    ),
  );
  return present(table, news, { style, actor, canPost, deadline, extras: compact(extras) });
}

/** For a private copy of a board, which starts no clock. */
export function clockNow(
  table: Table,
  { reconciler, clock }: Services,
): Pick<Setting, 'canPost' | 'deadline'> {
  const address = tableAddress(table);
  const canPost = !isOutside(table) && !reconciler.isBlocked(address);
  const run = runOf(table, reconciler.lastShown(address, BOARD));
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
