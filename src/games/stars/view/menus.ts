import {
  type Choice,
  type Menu,
  message,
  type Message,
  type Style,
} from '../../../chat/message.js';
import { stateOf } from '../../../tables/state.js';
import { cellName } from '../../../tables/view/names.js';
import { say, sentences, type Words } from '../../../text/words.js';
import { spaced } from '../../grid.js';
import { type Board, EMPTY } from '../rules/board.js';
import { currentPicker, maySwap } from '../rules/game.js';
import { scoringPicks } from '../rules/picks.js';
import type { StarsTable } from '../table.js';
import type { MenuIds } from './control-ids.js';
import { gridOf } from './grid.js';
import { pickerPowers } from './words.js';

export function rowChoices(board: Board): Choice<number>[] {
  return board.rows.map((row, y) => ({
    label: say('stars.choice.row', { y, letters: spaced(row) }),
    value: y,
  }));
}

export function rowsWithStars(board: Board): Choice<number>[] {
  return rowChoices(board).filter(({ value }) => board.rows[value] !== EMPTY.repeat(board.width));
}

export function menuOfRows(
  id: string,
  prompt: Words,
  rows: readonly Choice<number>[],
  count: number,
): Menu {
  const choices = rows.map(({ label, value }) => ({ label, value: String(value) }));
  return { kind: 'menu', id, prompt, choices, count, repeatsGrid: true };
}

function rowMenu(table: StarsTable, ids: MenuIds, prompt: Words): Menu {
  return menuOfRows(ids.row(table.id), prompt, rowsWithStars(stateOf(table).board), 1);
}

export function swapMenu(table: StarsTable, ids: MenuIds, prompt: Words): Menu {
  return menuOfRows(ids.preview(table.id), prompt, rowChoices(stateOf(table).board), 2);
}

export function boardMenus(
  table: StarsTable,
  ids: MenuIds,
  prompt: Words = say('stars.menu.row'),
): Menu[] {
  const swapping = maySwap(stateOf(table)) ? [swapMenu(table, ids, say('stars.menu.swap'))] : [];
  return [rowMenu(table, ids, prompt), ...swapping];
}

export function picksInRow(
  table: StarsTable,
  y: number,
  seat: Words,
  style: Style,
  ids: MenuIds,
): Message {
  const state = stateOf(table);
  const picks = scoringPicks(state).filter((pick) => pick.y === y);
  const menus = currentPicker(state).directions.map((dir): Menu => ({
    kind: 'menu',
    id: ids.pick(table.id, table.position, y, dir),
    prompt: say(`stars.menu.${dir}`),
    choices: picks
      .filter((pick) => pick.dir === dir)
      .map(({ x, letter, stars }) => ({
        label: say('stars.choice.pick', { cell: cellName({ y, x }), letter, stars }),
        value: String(x),
      })),
  }));
  return message(
    gridOf(table, style),
    say('stars.rowHeading', { seat, y }),
    sentences(pickerPowers(state), say('stars.chooseStart')),
    ...menus,
    ...boardMenus(table, ids, say('stars.menu.otherRow')),
  );
}
