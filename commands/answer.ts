import { change, changeAndShow } from '../src/handlers/act.js';
import { defineControl } from '../src/handlers/define.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import { requireLive } from '../src/tables/guards.js';
import { personName } from '../src/tables/view/names.js';
import { aside } from '../src/tables/view/notices.js';
import { answer } from '../src/tables/seats/proposals.js';
import type { Decision } from '../src/tables/door.js';
import { say } from '../src/text/words.js';

/** Accept or Decline, under a request for a pause or a take-back. */
export const answerControl = defineControl(
  TABLE_IDS.answer,
  async (request, services, [id, number, given]) => {
    const { person } = request;
    const decide: Decision = (current, now) =>
      answer(requireLive(current, { id }), number, given === 'accept', person, now);
    const told = say(`proposal.${given}`, { person: personName(person.id) });
    if (given === 'decline')
      return { edited: aside((await change(request, services, decide)).table, told) };
    const reply = await changeAndShow(request, services, decide);
    return { ...reply, edited: aside(reply.table, told) };
  },
);
