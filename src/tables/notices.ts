import { buttonRow, type Message } from '../chat/message.js';
import { languageOf } from '../text/languages.js';
import { say, shortList, type Words } from '../text/words.js';
import { movesAutomatically } from './automatic.js';
import { TABLE_IDS } from './control-ids.js';
import type { TableEvent } from './events.js';
import { votesToResign } from './membership.js';
import { personName, sideName } from './names.js';
import { gatekeepersOf } from './sides.js';
import type { SideIndex, Table } from './table.js';

const PINGED_GATEKEEPERS = 3;

/** The line about an event, unless the rest of the board tells of it. */
export function noticeOf(table: Table, event: TableEvent): Words | undefined {
  if (event.kind === 'resumed') return table.clock > 0 ? say('event.resumed') : undefined;
  if (!('userId' in event) || event.kind === 'askedToJoin') return undefined;
  const person = personName(event.userId);
  switch (event.kind) {
    case 'started':
      return table.game.view.opening(table, person);
    case 'switchedAutoMove':
      return table.game.view.autoMoveSwitched?.(person, movesAutomatically(table, event.userId));
    case 'playsBothSides':
      return table.sides.some(({ owner }) => owner.kind === 'computer')
        ? say('event.playsComputer', { person })
        : say('event.playsBothSides', { person });
    default:
      return say(`event.${event.kind}`, {
        person,
        side: sideName(table, event.side),
        votes: table.sides[event.side].resigning.length,
        needed: votesToResign(table, event.side),
      });
  }
}

export function joinRequest(table: Table, side: SideIndex, userId: string): Message {
  const asked = gatekeepersOf(table, side).slice(0, PINGED_GATEKEEPERS);
  const id = TABLE_IDS.accept(table.id, side, userId);
  return {
    blocks: [
      say('event.askedToJoin', {
        asked: shortList(asked.map(personName)),
        person: personName(userId),
        side: sideName(table, side),
      }),
      buttonRow({ id, label: say('button.accept'), style: 'primary' }),
    ],
    language: languageOf(table.language),
    pings: asked.map((one) => ({ kind: 'user', id: one })),
  };
}
