import type { Reply } from '../src/chat/message.js';
import { refusal } from '../src/chat/refusal.js';
import type { Origin } from '../src/chat/request.js';
import { changeLive } from '../src/handlers/act.js';
import { defineCommand, defineControl } from '../src/handlers/define.js';
import { authorityOf, mayDirect } from '../src/handlers/hosts.js';
import type { Services } from '../src/handlers/services.js';
import { TABLE_IDS } from '../src/tables/view/control-ids.js';
import type { Outcome } from '../src/tables/events.js';
import type { Stamp } from '../src/tables/guards.js';
import * as proposals from '../src/tables/seats/proposals.js';
import { playsFor } from '../src/tables/seats/sides.js';
import type { Table } from '../src/tables/table.js';
import { say } from '../src/text/words.js';

async function pauseOrResume(
  what: 'pause' | 'resume',
  origin: Origin,
  services: Services,
  stamp?: Stamp,
): Promise<Reply> {
  const { person } = origin;
  const authority = await authorityOf(origin, services);
  const decide = (table: Table, now: number): Outcome => {
    const directs = mayDirect(table, origin, authority);
    const side = proposals.playingSide(table, person);
    if (!directs && side === undefined) throw refusal('pause.notYours');
    if (what === 'resume') return proposals.resume(table, person.id, now);
    return directs && (side === undefined || !playsFor(table.sides[side], person.id))
      ? proposals.pause(table, person.id)
      : proposals.propose(table, 'pause', person, now);
  };
  return changeLive(origin, services, decide, stamp);
}

const NAMES = ['pause', 'resume'] as const;

export const PAUSE_COMMANDS = NAMES.map((name) =>
  defineCommand({
    name,
    description: say(`command.${name}`),
    run: (request, services) => pauseOrResume(name, request, services),
  }),
);

export const PAUSE_CONTROLS = NAMES.map((name) =>
  defineControl(TABLE_IDS[name], (request, services, [id]) =>
    pauseOrResume(name, request, services, { id }),
  ),
);
