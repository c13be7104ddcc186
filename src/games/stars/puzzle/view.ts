import { controlId, numberPart } from '../../../chat/control-ids.js';
import {
  type Block,
  type Button,
  buttonRow,
  type Message,
  message,
  type Style,
} from '../../../chat/message.js';
import { shareButton } from '../../../features/sharing/share.js';
import { replay, stateOf } from '../../../tables/state.js';
import { cellName } from '../../../tables/view/names.js';
import { DAY } from '../../../tasks/clock.js';
import { countdown, smallPrint } from '../../../text/markdown.js';
import { dateWords, say, sentences, type Words } from '../../../text/words.js';
import type { Puzzle } from '../engine/puzzle.js';
import { maySwap, newStarsState } from '../rules/game.js';
import type { StarsStep, StarsTable } from '../table.js';
import { menuIds } from '../view/control-ids.js';
import { gridOf } from '../view/grid.js';
import { boardMenus } from '../view/menus.js';
import { pickerPowers, pickerTitle, runName, spellOut } from '../view/words.js';

export const PUZZLE_IDS = menuIds('puzzleRow', 'puzzlePick', 'puzzlePreview', 'puzzleSwap');

export const TRY_PUZZLE = controlId('tryPuzzle');
export const SHARE_PUZZLE = controlId('sharePuzzle', numberPart);
export const TRY_BUTTON: Button = {
  id: TRY_PUZZLE(),
  label: say('puzzle.button.try'),
  style: 'primary',
};

export function dateOf(day: number): Words {
  return dateWords(day * DAY, 'day');
}

function lastMove({ entry, before }: StarsStep): Words {
  if ('swap' in entry) return say('puzzle.swapped', { r1: entry.swap[0], r2: entry.swap[1] });
  const run = runName(before, entry);
  return run ? say('puzzle.took', { run }) : say('puzzle.missed', { cell: cellName(entry) });
}

export function puzzleMessage(
  table: StarsTable,
  day: number,
  { optimum }: Puzzle,
  style: Style,
): Message {
  const { state, steps } = replay(table);
  const last = steps.at(-1);
  return message(
    gridOf(table, style),
    say('puzzle.heading', { date: dateOf(day) }),
    last
      ? sentences(lastMove(last), say('puzzle.soFar', { stars: state.scores.sith, optimum }))
      : say('puzzle.task', { optimum }),
    '',
    say('puzzle.next', { picker: pickerTitle(state) }),
    sentences(pickerPowers(state), maySwap(state) && say('puzzle.maySwap')),
    smallPrint(say('puzzle.useMenus')),
    ...boardMenus(table, PUZZLE_IDS),
  );
}

export function puzzleResult(
  table: StarsTable,
  day: number,
  { optimum, solution }: Puzzle,
  days: number,
  style: Style,
): Message {
  const stars = stateOf(table).scores.sith;
  const isSolved = stars >= optimum;
  let state = newStarsState(table.setup);
  const steps = solution.map((play) => {
    const picker = pickerTitle(state);
    const { words, after } = spellOut(state, play);
    state = after;
    return say('puzzle.step', { picker, play: words });
  });
  const when = countdown((day + 1) * DAY);
  const account = [
    gridOf({ ...table, log: [] }, style),
    say(isSolved ? 'puzzle.solved' : 'puzzle.failed', { stars, optimum }),
    say('puzzle.solution'),
    ...steps,
  ];

  return message(
    ...account,
    say('puzzle.streak', { days, when }),
    say(isSolved ? 'puzzle.shareSolved' : 'puzzle.shareFailed', {
      // It is pasted among speakers of any language.
      date: new Date(day * DAY).toISOString().slice(0, 10),
      stars,
      optimum,
      days,
    }),
    buttonRow(shareButton(SHARE_PUZZLE(day))),
  );
}

/** Only the count of stars, which the puzzle itself tells everyone. */
export function sharedPuzzle(day: number, stars: number, optimum: number, days: number): Block[] {
  const bar = '★'.repeat(stars) + '☆'.repeat(optimum - stars);
  const about = { date: dateOf(day), bar, stars, optimum, days };
  return [
    say(stars >= optimum ? 'puzzle.sharedSolved' : 'puzzle.sharedFailed', about),
    buttonRow(TRY_BUTTON),
  ];
}
