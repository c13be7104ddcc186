import { findGame, suggestGames } from '../src/app/history.js';
import { styleFor } from '../src/app/show.js';
import { replayMessage } from '../src/views/replay.js';
import { type Command, gameOption, serverCommand } from './command.js';

export const replay: Command = {
  definition: serverCommand('replay', "Step through one of this server's finished games")
    .addStringOption(gameOption)
    .toJSON(),

  async run(request, services) {
    const { session } = await findGame(request, services, request.options.text('game'));
    return { private: replayMessage(session, 0, await styleFor(session, services)) };
  },

  suggest: (request, services) => suggestGames(request, services),
};
