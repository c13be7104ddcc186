import type { Reply } from '../src/chat/message.js';
import type { Origin } from '../src/chat/request.js';
import { changeLive } from '../src/handlers/act.js';
import { defineCommand, defineControl } from '../src/handlers/define.js';
import type { Services } from '../src/handlers/services.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import type { Stamp } from '../src/tables/guards.js';
import { propose } from '../src/tables/seats/proposals.js';
import { say } from '../src/text/words.js';

function askToUndo(origin: Origin, services: Services, stamp?: Stamp): Promise<Reply> {
  return changeLive(
    origin,
    services,
    (table, now) => propose(table, 'undo', origin.person, now),
    stamp,
  );
}

export const undo = defineCommand({
  name: 'undo',
  description: say('command.undo'),
  run: (request, services) => askToUndo(request, services),
});

export const undoControl = defineControl(TABLE_IDS.undo, (request, services, [id, position]) =>
  askToUndo(request, services, { id, position }),
);
