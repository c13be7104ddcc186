import { refusal } from '../src/chat/refusal.js';
import { changeLive } from '../src/handlers/act.js';
import { defineCommand } from '../src/handlers/define.js';
import { authorityOf, mayDirect, requireHost } from '../src/handlers/hosts.js';
import * as membership from '../src/tables/seats/membership.js';
import { personName } from '../src/tables/view/names.js';
import { say } from '../src/text/words.js';
import { quietly } from './join.js';

export const remove = defineCommand({
  name: 'remove',
  serversOnly: true,
  description: say('command.remove'),
  options: { user: { type: 'user', description: say('command.remove.user'), required: true } },

  async run(request, services, { user }) {
    await requireHost(request, services);
    const authority = await authorityOf(request, services);
    const reply = await changeLive(request, services, (table) => {
      if (!mayDirect(table, request, authority)) throw refusal('refusal.othersGame');
      return membership.remove(table, user.id, request.person.id);
    });
    const done = say('lobby.removed', { person: personName(user.id) });
    return reply.table.lobby ? quietly(reply, request, done) : reply;
  },
});
