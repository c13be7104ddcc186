import { buttonRow } from '../../chat/message.js';
import { refusal, Refused } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import {
  type MoveFault,
  type Pick,
  playMove,
  type StarsMove,
  type StarsState,
} from './rules/game.js';
import { closingPicks, mayFinish, scorePick } from './rules/picks.js';
import { recordMove } from '../../tables/moves.js';
import { cellName } from '../../tables/view/names.js';
import { stateOf } from '../../tables/replay.js';
import { requireMover, requireSide } from '../../tables/seats/sides.js';
import { say } from '../../text/words.js';
import { STARS_IDS } from './view/control-ids.js';
import type { StarsTable } from './table.js';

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

/** The state that a move would lead to, if this person may make it now. */
export function tryMove(
  table: StarsTable,
  person: Person,
  move: StarsMove,
  now: number,
): StarsState {
  requireMover(table, person, now);
  const state = stateOf(table);
  const played = playMove(state, move);
  if (!played.ok) throw refusalOf(played.fault, table, move);
  if (played.value === state) throw refusal('stars.sameRow');
  return played.value;
}

/** Any legal move, a miss included. */
export function makeMove(
  table: StarsTable,
  person: Person,
  move: StarsMove,
  now: number,
): StarsTable {
  tryMove(table, person, move, now);
  return recordMove(table, move, { by: person.id }, now);
}

/** A typed miss is far more often a typo than a plan, so it needs confirming. */
export function makeTypedPick(
  table: StarsTable,
  person: Person,
  pick: Pick,
  now: number,
): StarsTable {
  const moved = makeMove(table, person, pick, now);
  if (!scorePick(stateOf(table), pick)) throw missWarning(table, pick);
  return moved;
}

export function finishSingles(table: StarsTable, person: Person, now: number): StarsTable {
  requireSide(table, person);
  const state = stateOf(table);
  if (!mayFinish(state)) throw refusal('stars.runsRemain');
  const finished = closingPicks(state).reduce(
    (next, pick) => recordMove(next, pick, { auto: 'finish' }, now),
    table,
  );
  // Nobody has had a turn, so the rotation stays where it was.
  return { ...finished, sides: table.sides };
}
