import {
  MAX_CHOICES,
  type Menu,
  type Message,
  message,
  type Style,
} from '../../../chat/message.js';
import { stateOf } from '../../../tables/state.js';
import { cellName } from '../../../tables/view/names.js';
import { say, sentences, type Words } from '../../../text/words.js';
import { currentPicker, type StarsState, type Swap } from '../rules/game.js';
import { type ScoringPick, scoringPicks } from '../rules/picks.js';
import type { StarsTable } from '../table.js';
import { pickValue, STARS_IDS } from './control-ids.js';
import { gridAfterSwap } from './grid.js';
import { menuOfRows, rowsWithStars, swapMenu } from './menus.js';
import { pickerPowers } from './words.js';

// Menus in which one choice plays a whole pick. The puzzle has none, since they would mislead there.

/** Longest first, and whole runs before their tails. A lone star is listed once. */
export function rankedPicks(state: StarsState): ScoringPick[] {
  const { board } = state;
  const isTail = ({ y, x, dir, letter, stars }: ScoringPick): boolean =>
    ((dir === 'h' || stars === 1) && board.letterAt(y, x - 1) === letter) ||
    ((dir === 'v' || stars === 1) && board.letterAt(y - 1, x) === letter);
  const repeatsAcross = ({ y, x, dir, stars }: ScoringPick): boolean =>
    dir === 'v' && stars === 1 && board.runLength(y, x, currentPicker(state).maxStars, false) === 1;
  return scoringPicks(state)
    .filter((pick) => !repeatsAcross(pick))
    .toSorted((a, b) => b.stars - a.stars || Number(isTail(a)) - Number(isTail(b)));
}

function menuOfPicks(id: string, prompt: Words, picks: readonly ScoringPick[]): Menu {
  const choices = picks.slice(0, MAX_CHOICES).map((pick) => ({
    label: say(`stars.choice.run.${pick.stars === 1 ? 'single' : pick.dir}`, {
      letters: pick.letter.repeat(pick.stars),
      cell: cellName(pick),
      stars: pick.stars,
    }),
    value: pickValue(pick),
  }));
  return { kind: 'menu', id, prompt, choices };
}

export function pickMenu(table: StarsTable): Menu {
  const id = STARS_IDS.take(table.id, table.position);
  return {
    ...menuOfPicks(id, say('stars.menu.pick'), rankedPicks(stateOf(table))),
    isRanked: true,
  };
}

/** The board as a swap would leave it, with the longest picks there, or else all those of one row. */
export function swapAndPickPreview(
  table: StarsTable,
  { swap: [r1, r2] }: Swap,
  swapped: StarsState,
  style: Style,
  row?: number,
): Message {
  const stamp = [table.id, table.position, r1, r2] as const;
  const menu = (list: string, prompt: Words, picks: readonly ScoringPick[]): Menu =>
    menuOfPicks(STARS_IDS.swapAndTake(...stamp, list), prompt, picks);
  const menus =
    row === undefined
      ? [{ ...menu('best', say('stars.menu.pickAfterSwap'), rankedPicks(swapped)), isRanked: true }]
      : currentPicker(swapped).directions.map((dir) =>
          menu(
            dir,
            say(`stars.menu.${dir}`),
            scoringPicks(swapped).filter((pick) => pick.y === row && pick.dir === dir),
          ),
        );
  const rows = rowsWithStars(swapped.board);
  return message(
    gridAfterSwap(table, { swap: [r1, r2] }, style),
    sentences(say('stars.previewPick', { r1, r2 }), pickerPowers(swapped)),
    ...menus,
    menuOfRows(STARS_IDS.swappedRow(...stamp), say('stars.menu.anyRow'), rows, 1),
    swapMenu(table, STARS_IDS, say('stars.menu.otherSwap')),
  );
}
