import { SetupError } from '../config/setup-error.js';
import { drawGrid } from '../games/grid.js';
import { fail, ok, unwrap } from '../games/result.js';
import { MAX_BOARD_BYTES, parseBoardFile } from '../games/stars/board-text/parse.js';
import { CLASSIC_ROWS } from '../games/stars/board.js';
import {
  CLASSIC_SETUP,
  currentPicker,
  DEFAULT_ROUNDS,
  leaderOf,
  maySwap,
  newStarsGame,
  playMove,
  type StarsGame,
} from '../games/stars/game.js';
import { TEAM_NAMES } from '../games/stars/pickers.js';
import { boardFaultText } from '../views/setup-refusals.js';
import { type Answer, Dialogue, invalid, isInteger } from './dialogue.js';
import { localFile } from './files.js';
import { plainText } from './plain-text.js';

export async function playStarsConsole(): Promise<void> {
  const dialogue = new Dialogue();
  const rows = await readRows(await dialogue.line('Enter board file name: '));
  if (!rows) {
    dialogue.print('File could not be opened');
    process.exitCode = 1;
    return;
  }
  const rounds = await dialogue.insist('How many rounds to play? ', readRounds);
  let game = newStarsGame({ ...CLASSIC_SETUP, rows, rounds });
  dialogue.print(`Initial board:\n${drawGrid(rows)}`);
  while (!game.over) {
    const { round } = game;
    dialogue.print(`Round ${round}:`);
    while (!game.over && game.round === round) game = await playTurn(dialogue, game);
    dialogue.print(`Score: Jedi ${game.scores.jedi} vs. Sith ${game.scores.sith}`);
  }
  const winner = leaderOf(game);
  dialogue.print(`Game Over!\n${winner ? `${TEAM_NAMES[winner]} wins!` : 'Draw game!'}`);
}

/** Undefined if the file cannot be read. */
async function readRows(path: string): Promise<readonly string[] | undefined> {
  if (path === '') return CLASSIC_ROWS;
  let bytes: Uint8Array;
  try {
    bytes = await localFile(path).read(MAX_BOARD_BYTES);
  } catch {
    return undefined;
  }
  const board = parseBoardFile(bytes);
  if (!board.ok) throw new SetupError(plainText(boardFaultText(board.fault)));
  return board.value.board.rows;
}

function readRounds(words: readonly string[]): Answer<number> {
  const [word = String(DEFAULT_ROUNDS)] = words;
  const isCount = words.length <= 1 && isInteger(word) && Number(word) >= 1;
  return isCount ? ok(Number(word)) : invalid('enter a whole number, 1 or more.');
}

async function playTurn(dialogue: Dialogue, start: StarsGame): Promise<StarsGame> {
  const picker = currentPicker(start);
  dialogue.print(picker.info());
  let game = start;
  if (maySwap(game)) {
    game = await dialogue.insist('Swap rows? ', (words) => readSwap(start, words));
    dialogue.print(drawGrid(game.board.rows));
  }
  const hasChoice = picker.directions.length > 1;
  const after = await dialogue.insist(
    hasChoice ? 'Enter (y, x, h/v): ' : 'Enter (y, x): ',
    (words) => readPick(game, words, hasChoice ? undefined : 'h'),
  );
  dialogue.print(`${drawGrid(after.board.rows)}\nStars left: ${after.board.starCount}`);
  return after;
}

function readSwap(game: StarsGame, words: readonly string[]): Answer<StarsGame> {
  const [answer, r1, r2] = words;
  if (answer === 'n' && words.length === 1) return ok(game);
  if (answer !== 'y' || words.length !== 3 || !isInteger(r1) || !isInteger(r2)) {
    return invalid('enter n, or y and two rows, such as y 0 1.');
  }
  const swapped = playMove(game, { swap: [Number(r1), Number(r2)] });
  return swapped.ok ? swapped : invalid(`the rows are 0 to ${game.board.height - 1}.`);
}

function readPick(
  game: StarsGame,
  words: readonly string[],
  usual: 'h' | undefined,
): Answer<StarsGame> {
  const [y, x, word = usual] = words;
  if (!isInteger(y) || !isInteger(x) || words.length > 3) {
    return invalid(
      `enter the row and the column as whole numbers, such as 1 5${usual ? '' : ' h'}.`,
    );
  }
  const dir = currentPicker(game).directions.find((allowed) => allowed === word);
  if (!dir) return fail('Invalid input for direction!');
  return ok(unwrap(playMove(game, { y: Number(y), x: Number(x), dir })));
}
