import { buttonRow } from '../../chat/message.js';
import { Refused } from '../../chat/refusal.js';
import { replacing, type Reply } from '../../chat/reply.js';
import type { ControlRequest } from '../../chat/request.js';
import { plainActor } from '../../handlers/actor.js';
import { defineControl } from '../../handlers/define.js';
import type { Services } from '../../handlers/services.js';
import { act } from '../../handlers/tables/act.js';
import { inItsStyle, styleOf } from '../../handlers/tables/show.js';
import { can, type PersonAction } from '../../tables/actions.js';
import { requirePlaying, type Stamp } from '../../tables/guards.js';
import { requireAllowed } from '../../tables/permissions.js';
import { stateOf } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import { say } from '../../text/words.js';
import { STARS } from './game.js';
import { giveHint } from './hint.js';
import { movesIn, playControls, type PlayTarget } from './play-controls.js';
import type { StarsMove } from './rules/game.js';
import { losesNeedlessly } from './rules/ranking.js';
import type { StarsTable } from './table.js';
import { playValue, STARS_IDS } from './view/control-ids.js';
import { TABLE_KEYPAD } from './view/numbers.js';
import { seatName } from './view/words.js';

// The controls of a channel's table.

function tap(
  request: ControlRequest,
  services: Services,
  action: PersonAction,
  stamp: Stamp,
): Promise<Reply> {
  return act(request, services, action, { game: STARS, stamp, inPlace: true });
}

/** On a picture board, one stray tap must not throw a duel away. */
async function askIfLosing(
  table: StarsTable,
  moves: readonly StarsMove[],
  request: ControlRequest,
  services: Services,
): Promise<void> {
  const move = { kind: 'move', choices: moves } as const;
  const pick = moves.at(-1);
  if (!pick || 'swap' in pick || request.wantsWords) return;
  if (!can(plainActor(request), move, table, services.clock.now())) return;
  if (!losesNeedlessly(stateOf(table), moves) || (await styleOf(table, services)) !== 'picture')
    return;
  const play = playValue(
    pick,
    moves.find((one) => 'swap' in one),
  );
  const id = STARS_IDS.anyway(table.id, table.position, play);
  throw new Refused('duel.wouldLose', say('duel.wouldLose'), [
    buttonRow({ id, label: say('stars.button.miss'), style: 'danger' }),
  ]);
}

const CHANNEL: PlayTarget = {
  ...TABLE_KEYPAD,
  seatName: (table) => seatName(table, stateOf(table)),
  async load(request, services, stamp) {
    const table = requirePlaying(STARS, await services.tables.in(request), stamp);
    requireAllowed(plainActor(request), { kind: 'move', choices: [] }, table, services.clock.now());
    return inItsStyle(table, services);
  },
  play(request, services, choices, stamp) {
    const move = async (table: Table): Promise<PersonAction> => {
      await askIfLosing(requirePlaying(STARS, table), choices, request, services);
      return { kind: 'move', choices };
    };
    return act(request, services, move, { game: STARS, stamp, inPlace: true });
  },
};

export const controls = [
  ...playControls(CHANNEL),
  defineControl(STARS_IDS.anyway, (request, services, [id, position, play]) =>
    tap(request, services, { kind: 'move', choices: movesIn(play) }, { id, position }),
  ),
  defineControl(STARS_IDS.hint, async (request, services, [id]) =>
    replacing(await giveHint(request, services, { id })),
  ),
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
