import { buttonRow } from '../../chat/message.js';
import { refusal, Refused } from '../../chat/refusal.js';
import { stateOf } from '../../tables/state.js';
import { cellName } from '../../tables/view/names.js';
import { say } from '../../text/words.js';
import {
  type MoveFault,
  type Pick,
  playMove,
  type StarsMove,
  type StarsState,
} from './rules/game.js';
import {
  closingPicks,
  legalSwaps,
  mayFinish,
  MISS,
  scorePick,
  scoringPicks,
} from './rules/picks.js';
import { moveSchema, type StarsTable } from './table.js';
import { STARS_IDS } from './view/control-ids.js';

function refusalOf(fault: MoveFault, table: StarsTable, move: StarsMove): Refused {
  switch (fault.code) {
    case 'directionNotAllowed':
    case 'swapNotAllowed':
      return refusal(`stars.${fault.code}`, { picker: say(`stars.picker.${fault.picker}`) });
    case 'alreadySwapped':
      return refusal('stars.alreadySwapped');
    case 'noSuchRow':
      return refusal('stars.noSuchRow', { row: fault.row, last: fault.height - 1 });
    case 'missNotAllowed':
      return 'swap' in move ? refusal('refusal.unknownControl') : missRefusal(table, move);
    case 'gameOver':
      return refusal('refusal.gameOver');
  }
}

function missRefusal(table: StarsTable, pick: Pick): Refused {
  const { board } = stateOf(table);
  const code = board.contains(pick.y, pick.x) ? 'duel.emptyCell' : 'duel.offBoard';
  return refusal(code, {
    cell: cellName(pick),
    lastRow: board.height - 1,
    lastColumn: board.width - 1,
  });
}

function missWarning(table: StarsTable, { y, x, dir }: Pick): Refused {
  const { board } = stateOf(table);
  const code = board.contains(y, x) ? 'stars.emptyCell' : 'stars.offBoard';
  const [lastRow, lastColumn] = [board.height - 1, board.width - 1];
  const id = STARS_IDS.miss(table.id, table.position, y, x, dir);
  return new Refused(code, say(code, { cell: cellName({ y, x }), lastRow, lastColumn }), [
    buttonRow({ id, label: say('stars.button.miss'), style: 'danger' }),
  ]);
}

/** The state that a move would lead to. Any legal move will do, a miss included. */
export function afterMove(table: StarsTable, move: StarsMove): StarsState {
  const state = stateOf(table);
  const played = playMove(state, move);
  if (!played.ok) throw refusalOf(played.fault, table, move);
  if (played.value === state) throw refusal('stars.sameRow');
  return played.value;
}

/** A typed miss is far more often a typo than a plan, so one that `mustScore` needs confirming. */
export function moveFor(table: StarsTable, choice: object): StarsMove {
  const move = moveSchema.safeParse(choice).data;
  if (!move) throw refusal('refusal.unknownControl');
  afterMove(table, move);
  if ('mustScore' in choice && !('swap' in move) && !scorePick(stateOf(table), move))
    throw missWarning(table, move);
  return move;
}

/** Every pick that takes a star, every swap, and where a miss is allowed, one that stands for them all. */
export function legalMoves(state: StarsState): StarsMove[] {
  return [
    ...scoringPicks(state).map(({ y, x, dir }) => ({ y, x, dir })),
    ...legalSwaps(state),
    ...(playMove(state, MISS).ok ? [MISS] : []),
  ];
}

export function closingMoves(table: StarsTable): StarsMove[] {
  const state = stateOf(table);
  if (!mayFinish(state)) throw refusal('stars.runsRemain');
  return closingPicks(state);
}
