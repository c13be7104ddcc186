import { SetupError } from '../config/setup-error.js';
import { drawGrid } from '../games/grid.js';
import { fail, ok, unwrap } from '../games/result.js';
import { MAX_BOARD_BYTES, parseBoardFile } from '../games/stars/rules/board-text/parse.js';
import { CLASSIC_ROWS } from '../games/stars/rules/board.js';
import {
  CLASSIC_SETUP,
  currentPicker,
  DEFAULT_ROUNDS,
  leaderOf,
  maySwap,
  newStarsState,
  playMove,
  type StarsState,
} from '../games/stars/rules/game.js';
import { TEAM_NAMES } from '../games/stars/rules/pickers.js';
import { boardRefusal } from '../games/stars/view/setup-refusals.js';
import { ENGLISH } from '../text/languages.js';
import { quote } from '../text/markdown.js';
import { terminalText } from '../text/terminal.js';
import { render, say, shortList } from '../text/words.js';
import { type Answer, Dialogue, invalid, isInteger } from './dialogue.js';
import { localFile } from './files.js';
import { plainText } from './plain-text.js';

export async function playStarsConsole(): Promise<void> {
  const dialogue = new Dialogue();
  const rows = await readRows(await dialogue.line(terminalText('console.askFile')));
  if (!rows) {
    dialogue.print(terminalText('console.noFile'));
    process.exitCode = 1;
    return;
  }
  const rounds = await dialogue.insist(terminalText('console.askRounds'), readRounds);
  let state = newStarsState({ ...CLASSIC_SETUP, rows, rounds });
  dialogue.print(`${terminalText('console.initialBoard')}\n${drawGrid(rows)}`);
  while (!state.over) {
    const { round } = state;
    dialogue.print(terminalText('console.round', { round }));
    while (!state.over && state.round === round) state = await playTurn(dialogue, state);
    dialogue.print(terminalText('console.score', state.scores));
  }
  const winner = leaderOf(state);
  dialogue.print(terminalText('console.gameOver'));
  dialogue.print(
    winner
      ? terminalText('console.teamWins', { team: TEAM_NAMES[winner] })
      : terminalText('console.draw'),
  );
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
  if (!board.ok) throw new SetupError(plainText(render(boardRefusal(board.fault).reason, ENGLISH)));
  const { skipped } = board.value;
  const note = say('board.skipped', { skipped: shortList(skipped.map(quote)) });
  // On stderr, so that the dialogue stays to the letter.
  if (skipped.length > 0) console.error(plainText(render(note, ENGLISH)));
  return board.value.board.rows;
}

function readRounds(words: readonly string[]): Answer<number> {
  const [word = String(DEFAULT_ROUNDS)] = words;
  const isCount = words.length <= 1 && isInteger(word) && Number(word) >= 1;
  return isCount ? ok(Number(word)) : invalid(terminalText('console.badRounds'));
}

async function playTurn(dialogue: Dialogue, start: StarsState): Promise<StarsState> {
  const picker = currentPicker(start);
  dialogue.print(picker.info());
  let state = start;
  if (maySwap(state)) {
    state = await dialogue.insist(terminalText('console.askSwap'), (words) =>
      readSwap(start, words),
    );
    dialogue.print(drawGrid(state.board.rows));
  }
  const hasChoice = picker.directions.length > 1;
  const after = await dialogue.insist(
    terminalText(hasChoice ? 'console.askPickAndDirection' : 'console.askPick'),
    (words) => readPick(state, words, hasChoice ? undefined : 'h'),
  );
  dialogue.print(
    `${drawGrid(after.board.rows)}\n${terminalText('console.starsLeft', { stars: after.board.starCount })}`,
  );
  return after;
}

function readSwap(state: StarsState, words: readonly string[]): Answer<StarsState> {
  const [answer, r1, r2] = words;
  if (answer === 'n' && words.length === 1) return ok(state);
  if (answer !== 'y' || words.length !== 3 || !isInteger(r1) || !isInteger(r2)) {
    return invalid(terminalText('console.badSwap'));
  }
  const swapped = playMove(state, { swap: [Number(r1), Number(r2)] });
  return swapped.ok
    ? swapped
    : invalid(terminalText('console.badRow', { last: state.board.height - 1 }));
}

function readPick(
  state: StarsState,
  words: readonly string[],
  usual: 'h' | undefined,
): Answer<StarsState> {
  const [y, x, word = usual] = words;
  if (!isInteger(y) || !isInteger(x) || words.length > 3) {
    return invalid(terminalText('console.badPick', { example: usual ? '1 5' : '1 5 h' }));
  }
  const dir = currentPicker(state).directions.find((allowed) => allowed === word);
  if (!dir) return fail(terminalText('console.badDirection'));
  return ok(unwrap(playMove(state, { y: Number(y), x: Number(x), dir })));
}
