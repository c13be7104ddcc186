import type { Reply } from '../../chat/message.js';
import type { Origin } from '../../chat/request.js';
import { inWords } from '../../chat/screen-reader.js';
import { describeTable } from '../../handlers/describe.js';
import { defineCommand, defineControl } from '../../handlers/define.js';
import type { Feature } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { TABLE_IDS } from '../../tables/view/control-ids.js';
import { outcome } from '../../tables/events.js';
import { requireTable } from '../../tables/guards.js';
import { say } from '../../text/words.js';
import { showPuzzle } from '../../games/stars/puzzle/attempt.js';

async function describeGame(
  origin: Origin,
  services: Services,
  [id]: readonly string[] = [],
): Promise<Reply> {
  const table = requireTable(await services.tables.read(origin));
  const note = id !== undefined && id !== table.id && say('describe.newGame');
  return { private: await describeTable(outcome(table), origin, services, note), replaces: true };
}

export const describe: Feature = {
  commands: [
    defineCommand({
      name: 'describe',
      description: say('command.describe'),
      options: { puzzle: { type: 'boolean', description: say('command.describe.puzzle') } },
      run: async (request, services, { puzzle }) =>
        puzzle
          ? { private: inWords(await showPuzzle(request, services)) }
          : describeGame(request, services),
    }),
  ],
  controls: [defineControl(TABLE_IDS.describe, describeGame)],
};
