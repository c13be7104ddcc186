import { changeLive, inPlace } from '../src/handlers/act.js';
import { defineCommand, defineControl } from '../src/handlers/define.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import * as membership from '../src/tables/seats/membership.js';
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
