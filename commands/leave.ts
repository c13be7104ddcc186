import { changeLive, inPlace } from '../src/runtime/actions.js';
import { defineCommand, defineControl } from '../src/runtime/handlers.js';
import { TABLE_IDS } from '../src/tables/control-ids.js';
import * as membership from '../src/tables/membership.js';
import { say } from '../src/text/words.js';
import { quietly } from './join.js';

export const leave = defineCommand({
  name: 'leave',
  serversOnly: true,
  description: say('command.leave'),
  async run(request, services) {
    const reply = await changeLive(request, services, (table) =>
      membership.leave(table, request.person),
    );
    return reply.table.lobby ? quietly(reply, request, say('lobby.left')) : reply;
  },
});

export const leaveControl = defineControl(TABLE_IDS.leave, async (request, services, [id]) =>
  inPlace(
    await changeLive(request, services, (table) => membership.leave(table, request.person), { id }),
    request,
  ),
);
