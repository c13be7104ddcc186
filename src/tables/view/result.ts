import { type Block, type Button, buttonRow } from '../../chat/message.js';
import { isForgotten } from '../../records/kind.js';
import { DAY } from '../../tasks/clock.js';
import { ENGLISH } from '../../text/languages.js';
import { smallPrint, userTag } from '../../text/markdown.js';
import {
  lines,
  type Maybe,
  render,
  say,
  sentences,
  separated,
  shortList,
  type Words,
} from '../../text/words.js';
import { IDLE_LIMIT, lapsesToForfeit } from '../clock.js';
import { resultOf } from '../state.js';
import { type Ending, including, type SideIndex, SIDES, type Table } from '../table.js';
import { TABLE_IDS } from './control-ids.js';
import { ownerName, personName, sideName, speaksOfPeople } from './names.js';

/** What a feature adds to a result. */
export interface ResultExtra {
  readonly line?: (listLength: number) => Words;
  readonly button?: Maybe<Button>;
  /** Follows every other button. */
  readonly lastButton?: Button;
  /** In place of the button that begins the next game. False leaves none. */
  readonly next?: Maybe<Button>;
}

function endingLine(table: Table, ending: Ending): Words {
  const cost =
    ending.side !== undefined && say('result.ratedLoss', { side: sideName(table, ending.side) });
  if (ending.how === 'resigned' && speaksOfPeople(table))
    return say('result.personResigned', { person: sideName(table, ending.side) });
  switch (ending.how) {
    case 'resigned':
    case 'forfeited':
      return say(`result.${ending.how}`, {
        side: sideName(table, ending.side),
        limit: lapsesToForfeit(table),
      });
    case 'reset':
      return sentences(say('result.reset', { person: personName(ending.by) }), cost);
    case 'expired':
      return sentences(say('result.expired', { days: IDLE_LIMIT / DAY }), cost);
    case 'channelDeleted':
      return say('result.channelDeleted');
    case 'voided': {
      const absent =
        ending.absent === undefined ? '' : ownerName(table.sides[ending.absent].owner, table);
      return say(ending.why ? `result.${ending.why}` : 'result.voided', { person: absent });
    }
  }
}

/** How a game ended, and who won. */
export function verdict(table: Table): Maybe<Words>[] {
  const result = resultOf(table);
  return [
    table.ending ? endingLine(table, table.ending) : table.game.view.ending?.(table),
    result === 'draw'
      ? say('result.draw')
      : result !== undefined && say('result.win', { side: sideName(table, result) }),
    table.settlement?.voiding && say('mod.isVoid'),
  ];
}

function peopleOn({ sides }: Table, side: SideIndex): string[] {
  const { owner, players } = sides[side];
  const people = owner.kind === 'user' ? including(players, owner.id) : players;
  return people.filter((userId) => !isForgotten(userId));
}

/** The people on the winning side. */
export function winnersOf(table: Table): string[] {
  const result = resultOf(table);
  return result === undefined || result === 'draw' ? [] : peopleOn(table, result);
}

/** Those who lost or drew. */
export function othersOf(table: Table): string[] {
  const [winners, everyone] = [
    winnersOf(table),
    new Set(SIDES.flatMap((side) => peopleOn(table, side))),
  ];
  return resultOf(table) === undefined
    ? []
    : [...everyone].filter((userId) => !winners.includes(userId));
}

export function resultBlocks(
  table: Table,
  extras: readonly ResultExtra[],
  listLength: number,
): Maybe<Block>[] {
  const { id, log, ending, sides } = table;
  const hinted = SIDES.filter((side) => sides[side].hints).map((side) =>
    separated([sideName(table, side), String(sides[side].hints)], ' '),
  );
  const next = resultOf(table) === undefined || ending?.how === 'reset' ? 'again' : 'rematch';
  // A score that names its people has said who played, and has mentioned them for their pings.
  const isNamed = speaksOfPeople(table) && sides.every(({ name }) => name === undefined);
  const summary = isNamed ? [] : table.game.view.summary(table, listLength);
  const mentioned = render(lines(...summary), ENGLISH);
  const winners = isNamed ? [] : winnersOf(table).map(personName);
  const others = isNamed
    ? []
    : othersOf(table)
        .map(userTag)
        .filter((tag) => !mentioned.includes(tag));
  return [
    ...verdict(table),
    winners.length > 0 && say('result.winners', { people: shortList(winners, listLength) }),
    others.length > 0 && say('result.others', { people: shortList(others, listLength) }),
    ...summary,
    hinted.length > 0 && say('result.hints', { counts: shortList(hinted) }),
    ...extras.map(({ line }) => line?.(listLength)),
    log.length > 0 && smallPrint(say('result.id', { id })),
    buttonRow(
      extras.find((extra) => extra.next !== undefined)?.next ?? {
        id: TABLE_IDS[next](id),
        label: say(`button.${next}`),
        style: 'primary',
      },
      ...extras.map(({ button }) => button),
      table.game.view.resultButton?.(table),
      ...extras.map(({ lastButton }) => lastButton),
    ),
  ];
}
