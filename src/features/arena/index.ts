import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import { requireThreadAccess } from '../../handlers/tables/threads.js';
import { say } from '../../text/words.js';
import { joinArena, leaveArena } from './entry.js';
import { showStandings } from './hosting.js';
import { ARENA_RECORD } from './record.js';
import { scoreFinished } from './scoring.js';
import { arenaSurface } from './surface.js';
import { ARENA_IDS, standingsButton } from './view.js';

export const arena: Feature = {
  records: [ARENA_RECORD],
  surfaces: [arenaSurface],
  onFinished: scoreFinished,
  resultExtra: async ({ event }) =>
    event
      ? {
          next: standingsButton(event.channelId),
          lastButton: { id: ARENA_IDS.leave(event.channelId), label: say('arena.button.leave') },
        }
      : {},

  controls: [
    defineControl(ARENA_IDS.join, async (request, services, [channelId, id]) => {
      requireThreadAccess(request);
      return joinArena({ scopeId: request.scopeId, channelId }, id, request.person.id, services);
    }),
    defineControl(ARENA_IDS.leave, ({ scopeId, person }, services, [channelId]) =>
      leaveArena({ scopeId, channelId }, person.id, services),
    ),
    defineControl(ARENA_IDS.page, (request, services, [channelId, page]) =>
      showStandings({ scopeId: request.scopeId, channelId }, request, services, page),
    ),
  ],
};
