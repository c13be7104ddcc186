import { message } from '../src/chat/message.js';
import { changeLive } from '../src/runtime/actions.js';
import { defineCommand } from '../src/runtime/handlers.js';
import { requireHost } from '../src/runtime/hosts.js';
import { outcome } from '../src/tables/events.js';
import { personName } from '../src/tables/names.js';
import { resetEnding } from '../src/tables/stakes.js';
import { say } from '../src/text/words.js';

export const reset = defineCommand({
  name: 'reset',
  description: say('command.reset'),

  async run(request, services) {
    await requireHost(request, services);
    const by = request.person.id;
    if (await services.tables.setAside(request))
      return { public: message(say('event.clearedDamaged', { person: personName(by) })) };
    return changeLive(request, services, (table) =>
      outcome({ ...table, ending: resetEnding(table, by) }),
    );
  },
});
