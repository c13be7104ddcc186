import { refusal } from '../../chat/refusal.js';
import { replacing, type Reply } from '../../chat/reply.js';
import type { ControlRequest } from '../../chat/request.js';
import { plainActor } from '../../handlers/actor.js';
import { type Control, defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { act } from '../../handlers/tables/act.js';
import { styleOf } from '../../handlers/tables/show.js';
import type { PersonAction } from '../../tables/actions.js';
import { requirePlaying, type Stamp } from '../../tables/guards.js';
import { requireAllowed } from '../../tables/permissions.js';
import { stateOf } from '../../tables/state.js';
import type { Words } from '../../text/words.js';
import { STARS } from './game.js';
import { afterMove } from './moves.js';
import type { Pick, StarsMove } from './rules/game.js';
import type { StarsTable } from './table.js';
import { type MenuIds, parsePickValue, STARS_IDS } from './view/control-ids.js';
import { picksInRow, swapPreview } from './view/menus.js';
import { swapAndPickPreview } from './view/pick-menus.js';
import { seatName } from './view/words.js';

/** Where a set of menus finds its table and plays its moves. */
export interface MenuTarget {
  readonly ids: MenuIds;
  seatName(table: StarsTable): Words;
  /** What a chosen swap shows. Left out, it is the swap alone, to confirm. */
  readonly preview?: typeof swapAndPickPreview;
  /** Refuses someone whose move it is not. */
  load(request: ControlRequest, services: Services, stamp: Stamp): Promise<StarsTable>;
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
      const table = await target.load(request, services, { id });
      const row = chosen(request, 0);
      const stars = stateOf(table).board.stars();
      if (!stars.some(({ y }) => y === row)) throw refusal('stars.emptyRow');
      const style = await styleOf(table, services);
      return replacing(picksInRow(table, row, target.seatName(table), style, ids));
    }),

    defineControl(ids.pick, (request, services, [id, position, y, dir]) =>
      target.play(request, services, { y, x: chosen(request, 0), dir }, { id, position }),
    ),

    defineControl(ids.preview, async (request, services, [id]) => {
      const table = await target.load(request, services, { id });
      const rows = [chosen(request, 0), chosen(request, 1)];
      const swap = { swap: [Math.min(...rows), Math.max(...rows)] } as const;
      const swapped = afterMove(table, swap);
      const style = await styleOf(table, services);
      const preview =
        target.preview?.(table, swap, swapped, style) ?? swapPreview(table, swap, style, ids);
      return replacing(preview);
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
  async load(request, services, stamp) {
    const table = requirePlaying(STARS, await services.tables.in(request), stamp);
    requireAllowed(plainActor(request), { kind: 'move', choices: [] }, table, services.clock.now());
    return table;
  },
  play: (request, services, what, stamp) =>
    tap(request, services, { kind: 'move', choices: [what] }, stamp),
};

function tap(
  request: ControlRequest,
  services: Services,
  action: PersonAction,
  stamp: Stamp,
): Promise<Reply> {
  return act(request, services, action, { game: STARS, stamp, inPlace: true });
}

export const controls = [
  ...menuControls(CHANNEL),
  defineControl(STARS_IDS.take, (request, services, [id, position]) =>
    CHANNEL.play(request, services, chosenPick(request), { id, position }),
  ),
  defineControl(STARS_IDS.swapAndTake, (request, services, [id, position, r1, r2]) => {
    const choices = [{ swap: [r1, r2] }, chosenPick(request)];
    return tap(request, services, { kind: 'move', choices }, { id, position });
  }),
  defineControl(STARS_IDS.swappedRow, async (request, services, [id, position, r1, r2]) => {
    const table = await CHANNEL.load(request, services, { id, position });
    const [swap, row] = [{ swap: [r1, r2] } as const, chosen(request, 0)];
    const swapped = afterMove(table, swap);
    if (!swapped.board.stars().some(({ y }) => y === row)) throw refusal('stars.emptyRow');
    const style = await styleOf(table, services);
    return replacing(swapAndPickPreview(table, swap, swapped, style, row));
  }),
  // This confirms a typed pick, so it gets a new board as that would have.
  defineControl(STARS_IDS.miss, (request, services, [id, position, y, x, dir]) =>
    act(
      request,
      services,
      { kind: 'move', choices: [{ y, x, dir }] },
      { game: STARS, stamp: { id, position } },
    ),
  ),
  defineControl(STARS_IDS.finish, (request, services, [id, position]) =>
    tap(request, services, { kind: 'finish' }, { id, position }),
  ),
];
