import { GAME_OPTION, suggestFinished } from '../src/features/history/find.js';
import { STARS } from '../src/games/stars/game.js';
import { reviewGame } from '../src/games/stars/review/index.js';
import { defineCommand } from '../src/handlers/define.js';
import { say } from '../src/text/words.js';

export const review = defineCommand({
  name: 'review',
  description: say('command.review'),
  options: { game: GAME_OPTION },
  run: (request, services, { game }) => reviewGame(request, services, game),
  suggest: (request, services) => suggestFinished(request, services, STARS),
});
