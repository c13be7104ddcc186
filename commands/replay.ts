import { GAME_OPTION, suggestFinished } from '../src/features/history/find.js';
import { showMove } from '../src/features/history/index.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const replay = defineCommand({
  name: 'replay',
  description: say('command.replay'),
  options: { game: GAME_OPTION },
  run: (request, services, { game }) => showMove(request, services, game, 0),
  suggest: (request, services) => suggestFinished(request, services),
});
