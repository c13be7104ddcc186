import type { Message } from '../chat/reply.js';
import type { Puzzle } from '../engine/puzzle.js';
import { currentPicker, maySwap, newStarsGame } from '../games/stars/game.js';
import { DAY } from '../ports/clock.js';
import { replayStars, starsTaken } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import type { StarsSession } from '../sessions/session.js';
import { spellOut } from './advice.js';
import { countdown, lines, plural, smallPrint } from './markdown.js';
import { boardMenus, PUZZLE_MENUS } from './stars-controls.js';
import { deedOf, pickerPowers, underBoard } from './stars.js';

/** Stands where a team's name would, as in "Your Padawan". */
export const PUZZLE_TEAM = 'Your';

function dateOf(day: number): string {
  return new Date(day * DAY).toISOString().slice(0, 10);
}

export function puzzleMessage(
  session: StarsSession,
  day: number,
  { optimum }: Puzzle,
  style: Style,
): Message {
  const { game, steps } = replayStars(session);
  const last = steps.at(-1);
  const caption = lines(
    `**Puzzle of ${dateOf(day)}**`,
    last
      ? `You ${deedOf(last)}. So far: ${game.scores.sith} of ${optimum}.`
      : `Take **${optimum} stars** in one round: Youngling, Padawan, then Master, who may swap two rows. Always taking the most won't do it. You get one try.`,
    '',
    `**Next: ${currentPicker(game).title}**`,
    pickerPowers(game) + (maySwap(game) ? ' May first swap two rows.' : ''),
    smallPrint('Use the menus: `/pick` is for the channel’s game.'),
  );
  return {
    text: underBoard(session, game.board, style, caption),
    controls: boardMenus(session, PUZZLE_MENUS),
  };
}

export function puzzleResult(
  session: StarsSession,
  day: number,
  puzzle: Puzzle,
  streak: number,
  style: Style,
): Message {
  const taken = replayStars(session).steps.reduce((sum, step) => sum + starsTaken(step), 0);
  const isSolved = taken >= puzzle.optimum;
  const start = newStarsGame(session.setup);
  let game = start;
  const solution = puzzle.solution.map((play) => {
    const { title } = currentPicker(game);
    const { text, after } = spellOut(game, play);
    game = after;
    return `${title}: ${text}`;
  });
  const caption = lines(
    `**${isSolved ? 'Solved!' : 'Not this time.'}** You took ${taken} of a possible ${puzzle.optimum}.`,
    'A solution, proven best:',
    ...solution,
    `Streak: ${plural(streak, 'day')}. The next puzzle comes ${countdown((day + 1) * DAY)}.`,
    'To share:',
    `\`Star Pickers puzzle ${dateOf(day)}: ${taken}/${puzzle.optimum} ${isSolved ? `⭐ streak ${streak}` : '☆'}\``,
  );
  return { text: underBoard(session, start.board, style, caption), controls: [] };
}
