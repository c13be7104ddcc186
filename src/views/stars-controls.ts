import { controlId } from '../chat/control-id.js';
import type { Choice, ControlRow, Menu, Message } from '../chat/reply.js';
import { type Board, EMPTY } from '../games/stars/board.js';
import { currentPicker, maySwap, type StarsGame, type Swap } from '../games/stars/game.js';
import { onlySinglesRemain, type ScoringPick, scoringPicks } from '../games/stars/picks.js';
import { replayStars } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import type { StarsSession } from '../sessions/session.js';
import { lines } from './markdown.js';
import { cellName, DIRECTION_WORDS, spaced } from './names.js';
import { pickerName, pickerPowers, starCount, underBoard } from './stars.js';

export const GAME_MENUS = { row: 'row', pick: 'pick', preview: 'preview', swap: 'swap' } as const;
export const PUZZLE_MENUS = {
  row: 'puzzleRow',
  pick: 'puzzlePick',
  preview: 'puzzlePreview',
  swap: 'puzzleSwap',
} as const;
export type MenuNames = typeof GAME_MENUS | typeof PUZZLE_MENUS;

export function rowChoices(board: Board): Choice<number>[] {
  return board.rows.map((row, y) => ({ label: `Row ${y}: ${spaced(row)}`, value: y }));
}

export function rowsWithStars(board: Board): Choice<number>[] {
  return rowChoices(board).filter(({ value }) => board.rows[value] !== EMPTY.repeat(board.width));
}

/** A choice for each column that `picks` start in, saying what it takes each way. */
export function columnChoices(picks: readonly ScoringPick[]): Choice<number>[] {
  return [...new Set(picks.map(({ x }) => x))].map((x) => {
    const here = picks.filter((pick) => pick.x === x);
    const oneCell = here.every(({ y }) => y === here[0]?.y);
    const gains = here.map(({ stars, dir }) => `${stars} ${DIRECTION_WORDS[dir]}`).join(', ');
    return {
      label: oneCell ? `Column ${x}: ${here[0]?.letter}, ${gains}` : `Column ${x}`,
      value: x,
    };
  });
}

function asText(choices: readonly Choice<number>[]): Choice[] {
  return choices.map(({ label, value }) => ({ label, value: String(value) }));
}

function rowMenu(session: StarsSession, names: MenuNames, prompt: string): Menu {
  const choices = asText(rowsWithStars(replayStars(session).game.board));
  return { id: controlId(names.row, session.id), prompt, choices };
}

function swapMenu(session: StarsSession, names: MenuNames, prompt: string): Menu {
  const choices = asText(rowChoices(replayStars(session).game.board));
  return { id: controlId(names.preview, session.id), prompt, choices, count: 2 };
}

export function boardMenus(
  session: StarsSession,
  names: MenuNames,
  prompt: string = 'Pick: choose a row',
): ControlRow[] {
  const swapping = maySwap(replayStars(session).game)
    ? [swapMenu(session, names, 'Or first swap: choose two rows')]
    : [];
  return [rowMenu(session, names, prompt), ...swapping];
}

export function starsControls(session: StarsSession): ControlRow[] {
  const { game } = replayStars(session);
  const rows = boardMenus(session, GAME_MENUS);
  if (onlySinglesRemain(game)) {
    const what = session.setup.mode === 'match' && game.leg === 1 ? 'leg' : 'game';
    const id = controlId('finish', session.id, session.log.length);
    rows.push([{ id, label: `Only singles left: finish the ${what}`, style: 'primary' }]);
  }
  return rows;
}

export function picksInRow(
  session: StarsSession,
  row: number,
  style: Style,
  names: MenuNames,
): Message {
  const { game } = replayStars(session);
  const picks = scoringPicks(game).filter(({ y }) => y === row);
  const menus = currentPicker(game).directions.map((dir) => ({
    id: controlId(names.pick, session.id, session.log.length, row, dir),
    prompt: `Pick ${DIRECTION_WORDS[dir]} ${dir === 'h' ? '→' : '↓'}`,
    choices: picks
      .filter((pick) => pick.dir === dir)
      .map((pick) => ({
        label: `${cellName(pick)} ${pick.letter}: ${starCount(pick.stars)}`,
        value: String(pick.x),
      })),
  }));
  const caption = lines(
    `**${pickerName(session, game)}, row ${row}**`,
    `${pickerPowers(game)} Choose where to start.`,
  );
  return {
    text: underBoard(session, game.board, style, caption),
    controls: [...menus, ...boardMenus(session, names, 'Or choose another row')],
  };
}

export function swapPreview(
  session: StarsSession,
  { swap: [r1, r2] }: Swap,
  swapped: StarsGame,
  style: Style,
  names: MenuNames,
): Message {
  const id = controlId(names.swap, session.id, session.log.length, r1, r2);
  const caption = `**Preview: rows ${r1} and ${r2} swapped.** Nothing changes until you confirm.`;
  return {
    text: underBoard(session, swapped.board, style, caption),
    controls: [
      [{ id, label: 'Confirm swap', style: 'primary' }],
      swapMenu(session, names, 'Or try two other rows'),
      rowMenu(session, names, 'Or pick with no swap: choose a row'),
    ],
  };
}
