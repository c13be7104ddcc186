import { isGrid, mapBlocks } from '../src/chat/message.js';
import { privately } from '../src/chat/reply.js';
import { inWords } from '../src/chat/screen-reader.js';
import { showPuzzle } from '../src/games/stars/puzzle/attempt.js';
import { defineCommand } from '../src/handlers/define.js';
import { describeGame } from '../src/handlers/tables/describe.js';
import { say } from '../src/text/words.js';

export const describe = defineCommand({
  name: 'describe',
  description: say('command.describe'),
  options: {
    puzzle: { type: 'boolean', description: say('command.describe.puzzle') },
    columns: { type: 'boolean', description: say('command.describe.columns') },
  },
  run: async (request, services, { puzzle, columns }) =>
    puzzle
      ? privately(
          inWords(
            mapBlocks(await showPuzzle(request, services), (block) =>
              isGrid(block) ? { ...block, isReadDown: columns } : block,
            ),
          ),
        )
      : describeGame(request, services, [], columns),
});
