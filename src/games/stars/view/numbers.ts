import {
  type Button,
  buttonRow,
  type ButtonRow,
  buttonRows,
  type Grid,
  message,
  type Message,
  type Style,
} from '../../../chat/message.js';
import { stateOf } from '../../../tables/state.js';
import { compact, type Maybe, say, type Words } from '../../../text/words.js';
import { range } from '../../grid.js';
import { afterMoves, maySwap, playMove, type Swap } from '../rules/game.js';
import { MISS } from '../rules/picks.js';
import { type NumberedPick, numberedPicks, type Numbering } from '../rules/ranking.js';
import type { StarsTable } from '../table.js';
import { type PlayIds, playValue, STARS_IDS } from './control-ids.js';
import { gridOf, gridWithNumbers, gridWithRow } from './grid.js';
import { playMenus, swapAndPickPreview } from './pick-menus.js';
import { pickerPowers } from './words.js';

// The controls of a picture board: a button for each numbered pick, a swap by rows, and the way to the menus.

/** How one user of these controls has them. */
export interface Keypad extends Numbering {
  readonly ids: PlayIds;
  /** The way back, for a private board, whose place the steps of a move take. */
  back?(table: StarsTable): Button;
  /** The score, for such a board, since nothing else in view has it. */
  standing?(table: StarsTable): Words;
}

export const TABLE_KEYPAD: Keypad = { ids: STARS_IDS, most: 10, marksEnds: true };

export const ENDS_GAME = '🏁';

/** A picture and its buttons, made together so that they cannot disagree. */
export interface NumberedBoard {
  readonly grid: Grid;
  readonly picks: readonly NumberedPick[];
  readonly numbers: readonly ButtonRow[];
  /** Swap and Other picks, for a row that may hold more. */
  readonly buttons: readonly Button[];
}

/** A message that shows this needs an `inText`, with `playMenus`, for when the picture cannot be sent. */
export function numberedBoard(table: StarsTable, keypad: Keypad, swap?: Swap): NumberedBoard {
  const [{ ids }, { id, position }, state] = [keypad, table, stateOf(table)];
  const picks = numberedPicks(afterMoves(state, swap ? [swap] : []), keypad);
  const numbers = picks.map((pick): Button => ({
    id: ids.number(id, position, playValue(pick, swap)),
    label: String(pick.number),
    style: pick.ends ? 'danger' : 'primary',
    emoji: pick.ends ? ENDS_GAME : undefined,
  }));
  return {
    grid: gridWithNumbers(table, picks, swap),
    picks,
    numbers: buttonRows(numbers),
    buttons: compact([
      maySwap(state) && { id: ids.rows(id, position, ''), label: say('stars.button.swap') },
      { id: ids.others(id, position, swap?.swap.join() ?? ''), label: say('stars.button.others') },
    ]),
  };
}

/** What the flags on these picks mean, if there are any. */
export function flagNote(picks: readonly NumberedPick[]): Maybe<Words> {
  return picks.some(({ ends }) => ends) && say('stars.flagNote', { flag: ENDS_GAME });
}

/** The rows as buttons. Pressing the `first` again lets go of it. */
export function rowsToSwap(table: StarsTable, keypad: Keypad, first?: number): Message {
  const rows = range(stateOf(table).board.height).map((y): Button => {
    const chosen = y === first ? [] : compact([first, y]);
    return {
      id: keypad.ids.rows(table.id, table.position, chosen.join()),
      label: say('describe.rowChoice', { y }),
      style: y === first ? 'primary' : undefined,
    };
  });
  return message(
    gridWithRow(table, first),
    first === undefined ? say('stars.chooseRows') : say('stars.chooseSecondRow', { y: first }),
    keypad.standing?.(table),
    ...buttonRows(rows),
    keypad.back && buttonRow(keypad.back(table)),
  );
}

/** The board as a swap would leave it, whose numbers play the swap and the pick together. */
export function numberedPreview(table: StarsTable, keypad: Keypad, swap: Swap): Message {
  const { grid, picks, numbers, buttons } = numberedBoard(table, keypad, swap);
  const [r1, r2] = swap.swap;
  return {
    blocks: [
      grid,
      say('stars.previewPick', { r1, r2 }),
      keypad.standing?.(table),
      flagNote(picks),
      ...numbers,
      buttonRow(...buttons, keypad.back?.(table)),
    ],
    inText: () => otherPicks(table, keypad, 'plain', swap),
  };
}

/** The menus, which reach every pick. */
export function otherPicks(table: StarsTable, keypad: Keypad, style: Style, swap?: Swap): Message {
  const [{ ids }, state] = [keypad, afterMoves(stateOf(table), swap ? [swap] : [])];
  const { blocks } = swap
    ? swapAndPickPreview(table, swap, state, style, ids)
    : message(gridOf(table, style), pickerPowers(state), ...playMenus(table, ids));
  const buttons = compact([
    playMove(state, MISS).ok && {
      id: ids.number(table.id, table.position, playValue(MISS, swap)),
      label: say('stars.button.takeNothing'),
    },
    keypad.back?.(table),
  ]);
  return message(...blocks, keypad.standing?.(table), ...buttonRows(buttons));
}
