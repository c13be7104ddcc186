import type { Reply } from '../../chat/message.js';
import type { Origin } from '../../chat/request.js';
import { defineCommand, defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { styleOf } from '../../handlers/show.js';
import { say } from '../../text/words.js';
import { ARCHIVE_RECORD, archiveTable } from './archive.js';
import { findFinished, GAME_OPTION, suggestFinished } from './find.js';
import { gameFileMessage, HISTORY_IDS, replayMessage } from './replay.js';

async function showMove(
  origin: Origin,
  services: Services,
  id: string | undefined,
  move: number,
): Promise<Reply> {
  const table = await findFinished(origin, services, id);
  return { private: replayMessage(table, move, await styleOf(table, services)), replaces: true };
}

export const history: Feature = {
  records: [ARCHIVE_RECORD],
  onFinished: archiveTable,
  resultExtra: async ({ id, log }) => ({
    button: log.length > 0 && { id: HISTORY_IDS.replay(id), label: say('replay.button') },
  }),

  commands: [
    defineCommand({
      name: 'replay',
      description: say('command.replay'),
      options: { game: GAME_OPTION },
      run: (request, services, { game }) => showMove(request, services, game, 0),
      suggest: (request, services) => suggestFinished(request, services),
    }),
  ],

  controls: [
    defineControl(HISTORY_IDS.replay, (request, services, [id]) =>
      showMove(request, services, id, 0),
    ),
    defineControl(HISTORY_IDS.step, (request, services, [id, move]) =>
      showMove(request, services, id, move),
    ),
    defineControl(HISTORY_IDS.file, async (request, services, [id]) => {
      services.rateLimiter.take(request.person.id);
      return { private: gameFileMessage(await findFinished(request, services, id)) };
    }),
  ],
};
