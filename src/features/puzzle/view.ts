import { type Message, message, type Style } from '../../chat/message.js';
import type { Puzzle } from '../../engine/puzzle.js';
import { maySwap, newStarsState } from '../../games/stars/game.js';
import { menuIds } from '../../play/stars/control-ids.js';
import { gridOf } from '../../play/stars/grid.js';
import { boardMenus } from '../../play/stars/menus.js';
import type { StarsStep, StarsTable } from '../../play/stars/table.js';
import { pickerPowers, pickerTitle, runName, spellOut } from '../../play/stars/words.js';
import { DAY } from '../../ports/clock.js';
import { cellName } from '../../tables/names.js';
import { replay, stateOf } from '../../tables/replay.js';
import { countdown, smallPrint } from '../../text/markdown.js';
import { say, sentences, type Words } from '../../text/words.js';

export const PUZZLE_IDS = menuIds('puzzleRow', 'puzzlePick', 'puzzlePreview', 'puzzleSwap');

function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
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
  /** The streak, or undefined if the try did not count. */
  days: number | undefined,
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
  if (days === undefined) return message(...account, say('puzzle.uncounted', { when }));
  return message(
    ...account,
    say('puzzle.streak', { days, when }),
    say(isSolved ? 'puzzle.shareSolved' : 'puzzle.shareFailed', {
      date: dateOf(day),
      stars,
      optimum,
      days,
    }),
  );
}
