import { type Button, buttonRow, message } from '../src/chat/message.js';
import { defineControl } from '../src/handlers/define.js';
import { authorityOf, mayDirect } from '../src/handlers/hosts.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import { requireLive } from '../src/tables/guards.js';
import { playingSide } from '../src/tables/seats/proposals.js';
import { compact, say } from '../src/text/words.js';

/** Offers, privately, only what this person may do. */
export const moreControl = defineControl(TABLE_IDS.more, async (request, services, [id]) => {
  const table = requireLive(await services.tables.read(request), { id });
  const { person } = request;
  const { event, isPaused, game, log, position, sides } = table;
  const plays = playingSide(table, person) !== undefined;
  const directs = mayDirect(table, request, await authorityOf(request, services));
  const pause = isPaused ? 'resume' : 'pause';
  const actions = compact<Button>([
    !event && (plays || directs) && { id: TABLE_IDS[pause](id), label: say(`button.${pause}`) },
    !event &&
      plays &&
      game.takesSkill &&
      log.length > 0 && { id: TABLE_IDS.undo(id, position), label: say('button.undo') },
    sides.some(({ joined }) => joined.includes(person.id)) && {
      id: TABLE_IDS.leave(id),
      label: say('button.leave'),
    },
    plays && { id: TABLE_IDS.resign(id), label: say('button.resign') },
  ]);
  const row = buttonRow(...actions, { id: TABLE_IDS.describe(id), label: say('describe.button') });
  return { private: message(say(actions.length > 0 ? 'more.heading' : 'more.watching'), row) };
});
