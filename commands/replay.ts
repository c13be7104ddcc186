import { findGame, suggestGames } from '../src/app/history.js';
import { replayMessage } from '../src/views/replay.js';
import { type Command, gameOption, serverCommand } from './command.js';

export const replay: Command = {
  definition: serverCommand('replay', "Step through one of this server's finished games")
    .addStringOption(gameOption)
    .toJSON(),

  async run(request, services) {
    const { session } = await findGame(request, services, request.options.text('game'));
    return { private: replayMessage(session, 0, await services.styles.of(session)) };
  },

  suggest: (request, services) => suggestGames(request, services),
};
