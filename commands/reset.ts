import { refusal } from '../src/chat/refusal.js';
import { MINUTE } from '../src/tasks/clock.js';
import { changeLive } from '../src/handlers/act.js';
import { defineCommand } from '../src/handlers/define.js';
import { authorityOf, mayDirect, requireHost } from '../src/handlers/hosts.js';
import { publicLanguage } from '../src/handlers/language.js';
import { outcome } from '../src/tables/events.js';
import { personName } from '../src/tables/view/names.js';
import { isLive } from '../src/tables/replay.js';
import { playsFor } from '../src/tables/seats/sides.js';
import { isRated, resetEnding } from '../src/tables/stakes.js';
import { isArranged } from '../src/tables/table.js';
import { countdown } from '../src/text/markdown.js';
import { say } from '../src/text/words.js';

const ABANDONED_AFTER = 10 * MINUTE;

export const reset = defineCommand({
  name: 'reset',
  description: say('command.reset'),

  async run(request, services) {
    // Outside there are no hosts, and a game is its players'.
    const isOutside = request.venue.kind === 'outside';
    const seen = await services.tables.read(request).catch(() => undefined);
    // The host role would not help with an arranged game, so that gets its own reason below.
    if (!isOutside && !(seen && isLive(seen) && isArranged(seen)))
      await requireHost(request, services);
    const by = request.person.id;
    const authority = await authorityOf(request, services);
    if (await services.tables.setAside(request)) {
      const blocks = [say('event.clearedDamaged', { person: personName(by) })];
      return { public: { blocks, language: await publicLanguage(request, services) } };
    }
    return changeLive(request, services, (table, now) => {
      const plays = table.sides.some((side) => playsFor(side, by));
      if (isOutside ? !plays : isArranged(table) && !request.person.isAdmin)
        throw refusal('refusal.resetChallenge');
      if (!isOutside && authority === 'none') throw refusal('refusal.notHost');
      const isKept = isRated(table) || table.isPaused;
      const isAbandoned = !isKept && now - table.activeAt >= ABANDONED_AFTER;
      if (!isOutside && !mayDirect(table, request, authority) && !isAbandoned)
        throw refusal(isKept ? 'refusal.resetKept' : 'refusal.resetOthers', {
          when: countdown(table.activeAt + ABANDONED_AFTER),
        });
      return outcome({ ...table, ending: resetEnding(table, by) });
    });
  },
});
