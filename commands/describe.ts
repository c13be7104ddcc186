import { asText, isGrid, mapBlocks } from '../src/chat/message.js';
import { privately } from '../src/chat/reply.js';
import { inWords } from '../src/chat/screen-reader.js';
import { openLatest, openPuzzle } from '../src/games/stars/exercises/open.js';
import { showExercise } from '../src/games/stars/exercises/show.js';
import { requireMay } from '../src/handlers/actor.js';
import { defineCommand } from '../src/handlers/define.js';
import { describeGame } from '../src/handlers/tables/describe.js';
import { say } from '../src/text/words.js';

export const describe = defineCommand({
  name: 'describe',
  description: say('command.describe'),
  options: {
    puzzle: { type: 'boolean', description: say('command.describe.puzzle') },
    columns: { type: 'boolean', description: say('command.describe.columns') },
    exercise: { type: 'boolean', description: say('command.describe.exercise') },
  },
  async run(request, services, { puzzle, columns, exercise }) {
    if (!puzzle && !exercise) return describeGame(request, services, [], columns);
    await requireMay({ kind: 'takePart' }, request, services);
    const opened = await (puzzle ? openPuzzle : openLatest)(request, services);
    const shown = asText(await showExercise(opened, request, services));
    return privately(
      inWords(
        mapBlocks(shown, (block) => (isGrid(block) ? { ...block, isReadDown: columns } : block)),
      ),
    );
  },
});
