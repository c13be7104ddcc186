import { suggestGames } from '../src/app/history.js';
import { review as reviewGame } from '../src/app/review.js';
import { type Command, gameOption, serverCommand } from './command.js';

export const review: Command = {
  definition: serverCommand('review', 'See where a finished Star Pickers game was won and lost')
    .addStringOption(gameOption)
    .toJSON(),
  run: (request, services) => reviewGame(request, services, request.options.text('game')),
  suggest: (request, services) => suggestGames(request, services, 'stars'),
};
