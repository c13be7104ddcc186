import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { personName } from '../src/tables/view/names.js';
import { say, type Words } from '../src/text/words.js';

export const remove = defineCommand({
  name: 'remove',
  serversOnly: true,
  description: say('command.remove'),
  options: { user: { type: 'user', description: say('command.remove.user'), required: true } },
  run(request, services, { user }) {
    const otherwise = (): Words => say('lobby.removed', { person: personName(user.id) });
    return act(
      request,
      services,
      { kind: 'remove', userId: user.id },
      { inPlace: 'inLobby', otherwise },
    );
  },
});
