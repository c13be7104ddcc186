import { announce, change } from '../src/app/actions.js';
import { requireHost } from '../src/app/hosts.js';
import { requireLive } from '../src/sessions/guards.js';
import { resetEnding } from '../src/sessions/stakes.js';
import { clearedUnreadable } from '../src/views/notices.js';
import { type Command, serverCommand } from './command.js';

export const reset: Command = {
  definition: serverCommand('reset', "End this channel's game at once").toJSON(),

  async run(request, services) {
    await requireHost(request, services);
    const by = request.member.id;
    if (await services.sessions.setAside(request))
      return { public: { text: clearedUnreadable(by) } };
    const transition = await change(request, services, (current) => {
      const session = requireLive(current);
      return { ...session, ending: resetEnding(session, by) };
    });
    return announce(request, services, transition);
  },
};
