import { buttonRow, type Message, type Ping } from '../../chat/message.js';
import { languageOf } from '../../text/languages.js';
import { countdown, smallPrint } from '../../text/markdown.js';
import { say, shortList } from '../../text/words.js';
import { newId } from '../plan.js';
import { ANSWER_WITHIN, isOpen } from '../seats/proposals.js';
import { dueToMove, gatekeepersOf } from '../seats/sides.js';
import { isLive } from '../state.js';
import { otherSide, type Proposal, type SideIndex, SIDES, type Table } from '../table.js';
import { TABLE_IDS } from './control-ids.js';
import { ownerName, personName, sideName, speaksOfPeople } from './names.js';

// The messages in which one person asks something of others at a table.

const PINGED_GATEKEEPERS = 3;

/** What a table's board is called among its messages. All the others are requests. */
export const BOARD = 'board';

export interface TableRequest {
  /** Among the table's messages. It holds nobody's id. */
  readonly name: string;
  /** The side that may answer. */
  readonly asks: SideIndex;
  readonly lapsesAt: number;
  /** A browser's board shows it too. */
  readonly isOnPages?: true;
  readonly draw: () => Message;
}

export function joinRequestName(side: SideIndex, userId: string): string {
  return `join:${side}:${newId(userId)}`;
}

export function proposalName(number: number): string {
  return `proposal:${number}`;
}

/** The requests that wait for an answer, the proposal first. */
export function requestsAt(table: Table, now: number = -Infinity): TableRequest[] {
  if (!isLive(table)) return [];
  const { proposal, sides } = table;
  const joining = SIDES.flatMap((side) =>
    sides[side].asking.map((userId) => ({
      name: joinRequestName(side, userId),
      asks: side,
      lapsesAt: Infinity,
      draw: () => joinRequest(table, side, userId),
    })),
  );
  if (!proposal || !isOpen(table, proposal, now)) return joining;
  const { number, side, at } = proposal;
  const draw = (): Message => proposalRequest(table, proposal);
  return [
    {
      name: proposalName(number),
      asks: otherSide(side),
      lapsesAt: at + ANSWER_WITHIN,
      isOnPages: true,
      draw,
    },
    ...joining,
  ];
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
        speaksOfPeople(table)
          ? say('proposal.lapses', { when: countdown(at + ANSWER_WITHIN) })
          : say('proposal.terms', {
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
