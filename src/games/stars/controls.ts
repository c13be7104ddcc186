import type { Reply } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import type { ControlRequest } from '../../chat/request.js';
import type { Pick, StarsMove } from './rules/game.js';
import { move, moveByTap } from '../../handlers/act.js';
import { type Control, defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { styleOf } from '../../handlers/show.js';
import { requirePlaying, type Stamp } from '../../tables/guards.js';
import { stateOf } from '../../tables/replay.js';
import { requireMover } from '../../tables/seats/sides.js';
import type { Words } from '../../text/words.js';
import { type MenuIds, parsePickValue, STARS_IDS } from './view/control-ids.js';
import { STARS } from './game.js';
import { picksInRow, swapPreview } from './view/menus.js';
import { finishSingles, makeMove, tryMove } from './moves.js';
import { swapAndPickPreview } from './view/pick-menus.js';
import type { StarsTable } from './table.js';
import { seatName } from './view/words.js';

/** Where a set of menus finds its table and plays its moves. */
export interface MenuTarget {
  readonly ids: MenuIds;
  seatName(table: StarsTable): Words;
  /** What a chosen swap shows. Left out, it is the swap alone, to confirm. */
  readonly preview?: typeof swapAndPickPreview;
  load(request: ControlRequest, services: Services, id: string): Promise<StarsTable>;
  play(request: ControlRequest, services: Services, what: StarsMove, stamp: Stamp): Promise<Reply>;
}

function chosen({ values }: ControlRequest, index: number): number {
  const value = Number(values[index]);
  if (!Number.isInteger(value)) throw refusal('refusal.unknownControl');
  return value;
}

function chosenPick({ values: [value = ''] }: ControlRequest): Pick {
  const pick = parsePickValue(value);
  if (!pick) throw refusal('refusal.unknownControl');
  return pick;
}

export function menuControls(target: MenuTarget): Control[] {
  const { ids } = target;
  return [
    defineControl(ids.row, async (request, services, [id]) => {
      const table = await target.load(request, services, id);
      requireMover(table, request.person, services.clock.now());
      const row = chosen(request, 0);
      const stars = stateOf(table).board.stars();
      if (!stars.some(({ y }) => y === row)) throw refusal('stars.emptyRow');
      const style = await styleOf(table, services);
      return {
        private: picksInRow(table, row, target.seatName(table), style, ids),
        replaces: true,
      };
    }),

    defineControl(ids.pick, (request, services, [id, position, y, dir]) =>
      target.play(request, services, { y, x: chosen(request, 0), dir }, { id, position }),
    ),

    defineControl(ids.preview, async (request, services, [id]) => {
      const table = await target.load(request, services, id);
      const rows = [chosen(request, 0), chosen(request, 1)];
      const swap = { swap: [Math.min(...rows), Math.max(...rows)] } as const;
      const swapped = tryMove(table, request.person, swap, services.clock.now());
      const style = await styleOf(table, services);
      const preview =
        target.preview?.(table, swap, swapped, style) ?? swapPreview(table, swap, style, ids);
      return { private: preview, replaces: true };
    }),

    defineControl(ids.swap, (request, services, [id, position, r1, r2]) =>
      target.play(request, services, { swap: [r1, r2] }, { id, position }),
    ),
  ];
}

const CHANNEL: MenuTarget = {
  ids: STARS_IDS,
  preview: swapAndPickPreview,
  seatName: (table) => seatName(table, stateOf(table)),
  load: async (request, { tables }, id) =>
    requirePlaying(STARS, await tables.read(request), { id }),
  play: (request, services, what, stamp) =>
    moveByTap(
      request,
      services,
      STARS,
      (table, now) => makeMove(table, request.person, what, now),
      stamp,
    ),
};

export const controls = [
  ...menuControls(CHANNEL),
  defineControl(STARS_IDS.take, (request, services, [id, position]) =>
    CHANNEL.play(request, services, chosenPick(request), { id, position }),
  ),
  defineControl(STARS_IDS.swapAndTake, (request, services, [id, position, r1, r2]) => {
    const moves: StarsMove[] = [{ swap: [r1, r2] }, chosenPick(request)];
    const play = (table: StarsTable, now: number): StarsTable =>
      moves.reduce((next, one) => makeMove(next, request.person, one, now), table);
    return moveByTap(request, services, STARS, play, { id, position });
  }),
  defineControl(STARS_IDS.swappedRow, async (request, services, [id, position, r1, r2]) => {
    const table = requirePlaying(STARS, await services.tables.read(request), { id, position });
    const [swap, row] = [{ swap: [r1, r2] } as const, chosen(request, 0)];
    const swapped = tryMove(table, request.person, swap, services.clock.now());
    if (!swapped.board.stars().some(({ y }) => y === row)) throw refusal('stars.emptyRow');
    const style = await styleOf(table, services);
    return { private: swapAndPickPreview(table, swap, swapped, style, row), replaces: true };
  }),
  // This confirms a typed pick, so it gets a new board as that would have.
  defineControl(STARS_IDS.miss, (request, services, [id, position, y, x, dir]) =>
    move(
      request,
      services,
      STARS,
      (table, now) => makeMove(table, request.person, { y, x, dir }, now),
      { id, position },
    ),
  ),
  defineControl(STARS_IDS.finish, (request, services, [id, position]) =>
    moveByTap(request, services, STARS, (table, now) => finishSingles(table, request.person, now), {
      id,
      position,
    }),
  ),
];
