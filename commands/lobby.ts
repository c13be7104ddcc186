import { refusal } from '../src/chat/refusal.js';
import { changeLive, inPlace } from '../src/handlers/act.js';
import { defineControl } from '../src/handlers/define.js';
import { authorityOf, mayDirect, requireHost } from '../src/handlers/hosts.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import type { Outcome } from '../src/tables/events.js';
import { requireLive } from '../src/tables/guards.js';
import { startFromLobby } from '../src/tables/seats/lobby.js';
import { join } from '../src/tables/seats/membership.js';
import type { Table } from '../src/tables/table.js';

export const LOBBY_CONTROLS = [
  // A tap that comes just after Start joins the game, as `/join` would.
  defineControl(TABLE_IDS.enter, async (request, services, [id]) => {
    const enter = (table: Table): Outcome => join(table, undefined, request.person);
    return inPlace(await changeLive(request, services, enter, { id }), request);
  }),

  defineControl(TABLE_IDS.begin, async (request, services, [id]) => {
    await requireHost(request, services);
    const authority = await authorityOf(request, services);
    const { lobby = [] } = requireLive(await services.tables.read(request), { id });
    const rater = services.app.features.find(({ ratingsOf }) => ratingsOf);
    const people = lobby.map((one) => one.id);
    const ratingOf = (await rater?.ratingsOf?.(request.scopeId, people, services)) ?? (() => 0);
    const start = (table: Table, now: number): Outcome => {
      if (!mayDirect(table, request, authority)) throw refusal('refusal.othersGame');
      return startFromLobby(table, request.person.id, ratingOf, now);
    };
    return changeLive(request, services, start, { id });
  }),
];
