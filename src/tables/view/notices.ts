import { buttonRow, type Message, type Ping } from '../../chat/message.js';
import { languageOf } from '../../text/languages.js';
import { countdown, smallPrint } from '../../text/markdown.js';
import { lines, say, shortList, type Words } from '../../text/words.js';
import { movesAutomatically } from '../seats/automatic.js';
import { TABLE_IDS } from './control-ids.js';
import type { Outcome, TableEvent } from '../events.js';
import type { Step } from '../game.js';
import { ownerName, personName, sideName } from './names.js';
import { ANSWER_WITHIN, isOpen } from '../seats/proposals.js';
import { voteToResign } from '../seats/resigning.js';
import { dueToMove, gatekeepersOf } from '../seats/sides.js';
import { otherSide, type Proposal, type SideIndex, SIDES, type Table } from '../table.js';

const PINGED_GATEKEEPERS = 3;
const NAMED_IN_A_TEAM = 15;

/** The line about an event, unless the rest of the board tells of it. */
export function noticeOf(table: Table, event: TableEvent): Words | undefined {
  if (event.kind === 'resumed') return table.clock > 0 ? say('event.resumed') : undefined;
  if (event.kind === 'seated') return teamLines(table);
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
    case 'paused':
    case 'unpaused':
      return say(`event.${event.kind}`, { person });
    case 'removed':
      return say('event.removed', {
        host: personName(event.by),
        person,
        side: sideName(table, event.side),
      });
    default:
      return say(`event.${event.kind}`, {
        person,
        side: sideName(table, event.side),
        ...voteToResign(table, event.side),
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

/** The message for a change that only asks something of someone. */
export function questionOf({ table, events }: Outcome): Message | undefined {
  for (const event of events) {
    if (event.kind === 'askedToJoin') return joinRequest(table, event.side, event.userId);
    if (event.kind === 'proposed' && table.proposal) return proposalRequest(table, table.proposal);
  }
  return undefined;
}

/** The question that waits for an answer, if there is one, and the side that it is for. */
export function openQuestion(
  table: Table,
  now: number,
): { asks: SideIndex; message: Message } | undefined {
  const { proposal, sides } = table;
  if (proposal && isOpen(table, proposal, now))
    return { asks: otherSide(proposal.side), message: proposalRequest(table, proposal) };
  for (const side of SIDES) {
    const [userId] = sides[side].asking;
    if (userId) return { asks: side, message: joinRequest(table, side, userId) };
  }
  return undefined;
}

function proposalRequest(table: Table, { kind, number, by, side, at }: Proposal): Message {
  const asked = dueToMove(table, otherSide(side));
  const pings: Ping[] = 'id' in asked && asked.id !== table.scopeId ? [asked] : [];
  const id = (answer: 'accept' | 'decline'): string => TABLE_IDS.answer(table.id, number, answer);
  return {
    blocks: [
      say(`proposal.asked.${kind}`, {
        asked: ownerName(asked, table),
        person: personName(by),
        side: sideName(table, side),
      }),
      smallPrint(
        say('proposal.terms', {
          side: sideName(table, otherSide(side)),
          when: countdown(at + ANSWER_WITHIN),
        }),
      ),
      buttonRow(
        { id: id('accept'), label: say('button.accept'), style: 'primary' },
        { id: id('decline'), label: say('button.decline') },
      ),
    ],
    language: languageOf(table.language),
    pings,
  };
}

function joinRequest(table: Table, side: SideIndex, userId: string): Message {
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
