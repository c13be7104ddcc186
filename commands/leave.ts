import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const leave = defineCommand({
  name: 'leave',
  serversOnly: true,
  description: say('command.leave'),
  run: (request, services) =>
    act(
      request,
      services,
      { kind: 'leave' },
      { inPlace: 'inLobby', otherwise: () => say('lobby.left') },
    ),
});
