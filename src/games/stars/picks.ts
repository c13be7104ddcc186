import { range } from '../grid.js';
import { unwrap } from '../result.js';
import { currentPicker, type Pick, playMove, type StarsGame } from './game.js';
import { Master } from './pickers.js';

export interface ScoringPick extends Pick {
  readonly letter: string;
  readonly stars: number;
}

/** What `pick` would take for the picker whose turn it is; undefined for a miss. */
export function scorePick(game: StarsGame, { y, x, dir }: Pick): ScoringPick | undefined {
  const letter = game.board.letterAt(y, x);
  if (letter === undefined) return undefined;
  const stars = game.board.runLength(y, x, currentPicker(game).maxStars, dir === 'v');
  return { y, x, dir, letter, stars };
}

/** Every legal pick that takes a star, in board order. */
export function scoringPicks(game: StarsGame): ScoringPick[] {
  const { directions } = currentPicker(game);
  return game.board
    .stars()
    .flatMap((cell) => directions.flatMap((dir) => scorePick(game, { ...cell, dir }) ?? []));
}

/**
 * Whether no pick can ever again take two stars from this board. Rows never change inside, but a
 * Master can bring any two of them together.
 */
export function onlySinglesRemain({ board, pickers }: StarsGame): boolean {
  const everyone = [...pickers.sith, ...pickers.jedi];
  const rowsCanMove = everyone.some((picker) => picker instanceof Master);
  const directions = new Set(
    everyone.flatMap((picker) => (picker.maxStars > 1 ? picker.directions : [])),
  );
  return board.stars().every(({ y, x }) => {
    const letter = board.letterAt(y, x);
    if (directions.has('h') && board.letterAt(y, x + 1) === letter) return false;
    const partners = rowsCanMove ? range(y) : [y - 1];
    return !directions.has('v') || partners.every((row) => board.letterAt(row, x) !== letter);
  });
}

/** Picks that take the first star left, one after another, until this leg ends. */
export function closingPicks(start: StarsGame): Pick[] {
  const picks: Pick[] = [];
  for (let game = start; !game.over && game.leg === start.leg;) {
    const [star] = game.board.stars();
    if (!star) break;
    const pick: Pick = { ...star, dir: 'h' };
    picks.push(pick);
    game = unwrap(playMove(game, pick));
  }
  return picks;
}
