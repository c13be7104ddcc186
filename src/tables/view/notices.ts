import type { Message } from '../../chat/message.js';
import { languageOf } from '../../text/languages.js';
import { lines, say, shortList, type Words } from '../../text/words.js';
import type { Step } from '../game.js';
import { movesAutomatically } from '../seats/automatic.js';
import { voteToResign } from '../seats/resigning.js';
import { type Notice, SIDES, type Table } from '../table.js';
import { personName, sideName } from './names.js';

const NAMED_IN_A_TEAM = 15;

export function noticeLine(
  table: Table,
  { kind, userId, by = '', side = 0 }: Notice,
): Words | undefined {
  const person = personName(userId);
  switch (kind) {
    case 'seated':
      return teamLines(table);
    case 'started':
      return table.game.view.opening(table, person);
    case 'switchedAutoMove':
      return table.game.view.autoMoveSwitched?.(person, movesAutomatically(table, userId));
    case 'playsBothSides':
      return table.sides.some(({ owner }) => owner.kind === 'computer')
        ? say('event.playsComputer', { person })
        : say('event.playsBothSides', { person });
    case 'paused':
    case 'unpaused':
      return say(`event.${kind}`, { person });
    case 'removed':
      return say('event.removed', {
        host: personName(by),
        person,
        side: sideName(table, side),
      });
    default:
      return say(`event.${kind}`, {
        person,
        side: sideName(table, side),
        ...voteToResign(table, side),
      });
  }
}

function teamLines(table: Table): Words {
  return lines(
    ...SIDES.map((side) => {
      const { joined } = table.sides[side];
      const people = shortList(joined.map(personName), NAMED_IN_A_TEAM);
      return joined.length > 0 && say('event.seated', { side: sideName(table, side), people });
    }),
  );
}

/** The line about someone whom a move dropped from their side's rotation. */
export function dropNotice(table: Table, { side, entry }: Step): Words | undefined {
  const { absent, droppedFrom } = entry;
  if (absent === undefined || droppedFrom === undefined) return undefined;
  return say('event.dropped', { person: personName(absent), side: sideName(table, side) });
}

/** A public message about a table, with no board. */
export function aside(table: Table, words: Words): Message {
  return { blocks: [words], language: languageOf(table.language) };
}
