import type { Origin } from '../../chat/request.js';
import { firstLevelFor } from '../../features/challenges/ladder.js';
import { LEVELS } from '../../games/levels.js';
import { tableSubject } from '../../handlers/open-board.js';
import type { Services } from '../../handlers/services.js';
import { isLive } from '../../tables/state.js';
import { TABLE_RECORD } from '../../tables/stored/record.js';
import { SIDES } from '../../tables/table.js';
import { sideName } from '../../tables/view/names.js';
import { compact, render, say, separated } from '../../text/words.js';
import type { HomeView } from '../protocol.js';
import type { Writer } from './writer.js';

export const HOME = 'home';

/** The first page of someone who has no Discord. */
export async function homeView(
  origin: Origin,
  services: Services,
  writer: Writer,
): Promise<HomeView> {
  const { records } = services;
  const addresses = await records.atLeast('open', records.openIn(origin.scopeId));
  const tables = compact(
    await Promise.all(addresses.map((address) => records.readableAt(TABLE_RECORD, address))),
  )
    .filter(isLive)
    .toSorted((a, b) => b.activeAt - a.activeAt);
  const games = tables.map(async (stored) => {
    const table = { ...stored, style: 'picture' };
    const { title, score } = {
      title: table.game.view.title,
      score: table.game.view.score?.(table),
    };
    const sides = SIDES.map((side) =>
      separated([sideName(table, side), String(score?.[side] ?? '')], ' '),
    );
    return {
      subject: tableSubject(table.id),
      title: await writer.text(title),
      standing: await writer.text(separated(sides, ' · ')),
    };
  });
  return {
    kind: 'home',
    subject: HOME,
    levels: LEVELS.map((value) => ({
      value,
      label: render(say(`level.${value}`), origin.language),
    })),
    level: await firstLevelFor(origin, services),
    games: await Promise.all(games),
  };
}
