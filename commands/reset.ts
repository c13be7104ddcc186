import { isOutside } from '../src/chat/place.js';
import { resetGame } from '../src/features/moderation/hosts.js';
import { announce } from '../src/features/sharing/share.js';
import { requireMay } from '../src/handlers/actor.js';
import { defineCommand } from '../src/handlers/define.js';
import { publicLanguage } from '../src/handlers/language.js';
import { isDamaged } from '../src/store/storage.js';
import { personName } from '../src/tables/view/names.js';
import { say } from '../src/text/words.js';

export const reset = defineCommand({
  name: 'reset',
  description: say('command.reset'),
  run: (request, services) =>
    resetGame(request, services).catch(async (error: unknown) => {
      if (!isDamaged(error)) throw error;
      // Outside servers there are no hosts, and nobody can tell whose a damaged game was.
      if (!isOutside(request)) await requireMay({ kind: 'host' }, request, services);
      if (!(await services.tables.setAside(request))) throw error;
      const blocks = [say('event.clearedDamaged', { person: personName(request.person.id) })];
      return announce(
        { blocks, language: await publicLanguage(request, services) },
        request,
        services,
      );
    }),
});
