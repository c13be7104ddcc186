import { controlId, textPart } from '../src/chat/control-ids.js';
import { buttonRow, message } from '../src/chat/message.js';
import { changeLive } from '../src/handlers/act.js';
import { defineCommand, defineControl } from '../src/handlers/define.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import { requireLive } from '../src/tables/guards.js';
import * as resigning from '../src/tables/seats/resigning.js';
import { requireSide } from '../src/tables/seats/sides.js';
import { say } from '../src/text/words.js';

export const resign = defineCommand({
  name: 'resign',
  description: say('command.resign'),
  run: (request, services) =>
    changeLive(request, services, (table) => resigning.resign(table, request.person)),
});

const confirmId = controlId('confirmResign', textPart);

export const RESIGN_CONTROLS = [
  // It asks first, since the button stands among those that play.
  defineControl(TABLE_IDS.resign, async (request, { tables }, [id]) => {
    requireSide(requireLive(await tables.read(request), { id }), request.person);
    return {
      private: message(
        say('resign.question'),
        buttonRow({ id: confirmId(id), label: say('resign.confirm'), style: 'danger' }),
      ),
    };
  }),
  defineControl(confirmId, (request, services, [id]) =>
    changeLive(request, services, (table) => resigning.resign(table, request.person), { id }),
  ),
];
