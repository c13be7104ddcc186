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

function rowMenu(session: StarsSession, board: Board, prompt: string): Menu {
  return { id: controlId('row', session.id), prompt, choices: asText(rowsWithStars(board)) };
}

function swapMenu(session: StarsSession, board: Board, prompt: string): Menu {
  return {
    id: controlId('preview', session.id),
    prompt,
    choices: asText(rowChoices(board)),
    count: 2,
  };
}

export function starsControls(session: StarsSession): ControlRow[] {
  const { game } = replayStars(session);
  const rows: ControlRow[] = [rowMenu(session, game.board, 'Pick: choose a row')];
  if (maySwap(game)) rows.push(swapMenu(session, game.board, 'Or first swap: choose two rows'));
  if (onlySinglesRemain(game)) {
    const what = session.setup.mode === 'match' && game.leg === 1 ? 'leg' : 'game';
    const id = controlId('finish', session.id, session.log.length);
    rows.push([{ id, label: `Only singles left: finish the ${what}`, style: 'primary' }]);
  }
  return rows;
}

export function picksInRow(session: StarsSession, row: number, style: Style): Message {
  const { game } = replayStars(session);
  const picks = scoringPicks(game).filter(({ y }) => y === row);
  const menus = currentPicker(game).directions.map((dir) => ({
    id: controlId('pick', session.id, session.log.length, row, dir),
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
    controls: [...menus, rowMenu(session, game.board, 'Or choose another row')],
  };
}

export function swapPreview(
  session: StarsSession,
  { swap: [r1, r2] }: Swap,
  swapped: StarsGame,
  style: Style,
): Message {
  const id = controlId('swap', session.id, session.log.length, r1, r2);
  const caption = `**Preview: rows ${r1} and ${r2} swapped.** Nothing changes until you confirm.`;
  return {
    text: underBoard(session, swapped.board, style, caption),
    controls: [
      [{ id, label: 'Confirm swap', style: 'primary' }],
      swapMenu(session, replayStars(session).game.board, 'Or try two other rows'),
    ],
  };
}
