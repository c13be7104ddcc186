import { privately, replacing, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { styleOf } from '../../handlers/tables/show.js';
import { say } from '../../text/words.js';
import { findFinished } from './find.js';
import { gameFileMessage, HISTORY_IDS, replayMessage } from './replay.js';

export async function showMove(
  origin: Origin,
  services: Services,
  id: string | undefined,
  move: number,
): Promise<Reply> {
  const table = await findFinished(origin, services, id);
  return replacing(replayMessage(table, move, await styleOf(table, services)));
}

export const history: Feature = {
  resultExtra: async ({ id, log }) => ({
    button: log.length > 0 && { id: HISTORY_IDS.replay(id), label: say('replay.button') },
  }),

  controls: [
    defineControl(HISTORY_IDS.replay, (request, services, [id]) =>
      showMove(request, services, id, 0),
    ),
    defineControl(HISTORY_IDS.step, (request, services, [id, move]) =>
      showMove(request, services, id, move),
    ),
    defineControl(HISTORY_IDS.file, async (request, services, [id]) => {
      services.rateLimiter.take(request.person.id);
      return privately(gameFileMessage(await findFinished(request, services, id)));
    }),
  ],
};
