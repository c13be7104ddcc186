import { helpMessage } from '../src/views/help.js';
import { type Command, serverCommand } from './command.js';

export const help: Command = {
  definition: serverCommand('help', 'Learn the games and the commands').toJSON(),

  async run(request, { sessions }) {
    // Help is still worth giving when the store is down.
    const session = await sessions.read(request).catch(() => undefined);
    return { private: helpMessage(session?.game ?? 'stars') };
  },
};
