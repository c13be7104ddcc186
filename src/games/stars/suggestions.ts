import type { Choice } from '../../chat/message.js';
import type { SuggestionRequest } from '../../chat/request.js';
import { bareWords, integerIn } from '../../chat/typed.js';
import type { Services } from '../../handlers/services.js';
import { requirePlaying, requireStarted } from '../../tables/guards.js';
import { stateOf } from '../../tables/state.js';
import type { Table } from '../../tables/table.js';
import { say, shortList } from '../../text/words.js';
import { STARS } from './game.js';
import { maySwap, type StarsState } from './rules/game.js';
import { type ScoringPick, scoringPicks } from './rules/picks.js';
import { rowChoices, rowsWithStars } from './view/menus.js';

// What `/pick` and `/swap` offer while they are typed.

/** A lobby's board is hidden. */
function stateInView(current: Table | undefined): StarsState {
  const table = requirePlaying(STARS, current);
  requireStarted(table);
  return stateOf(table);
}

function startingWith(typed: string, choices: readonly Choice<number>[]): Choice<number>[] {
  const start = String(integerIn(typed) ?? bareWords(typed));
  return choices
    .filter(({ value }) => String(value).startsWith(start))
    .toSorted((a, b) => a.value - b.value);
}

/** A choice for each column that `picks` start in, saying what it takes each way. */
function columnChoices(picks: readonly ScoringPick[]): Choice<number>[] {
  return [...new Set(picks.map(({ x }) => x))].map((x) => {
    const here = picks.filter((pick) => pick.x === x);
    const [first] = here;
    const gains = shortList(here.map(({ stars, dir }) => say(`stars.choice.${dir}`, { stars })));
    const label =
      first && here.every(({ y }) => y === first.y)
        ? say('stars.choice.cell', { x, letter: first.letter, gains })
        : say('stars.choice.column', { x });
    return { label, value: x };
  });
}

export async function suggestPick(
  request: SuggestionRequest,
  { tables }: Services,
  { y, x }: { y?: number; x?: number },
): Promise<Choice<number>[]> {
  const state = stateInView(await tables.in(request));
  const { board } = state;
  return startingWith(
    request.typed,
    request.focused === 'y'
      ? rowsWithStars(board).filter(({ value }) => x === undefined || board.letterAt(value, x))
      : columnChoices(scoringPicks(state).filter((one) => y === undefined || one.y === y)),
  );
}

export async function suggestSwap(
  request: SuggestionRequest,
  { tables }: Services,
  { r1, r2 }: { r1?: number; r2?: number },
): Promise<Choice<number>[]> {
  const state = stateInView(await tables.in(request));
  if (!maySwap(state)) return [];
  const other = request.focused === 'r1' ? r2 : r1;
  return startingWith(
    request.typed,
    rowChoices(state.board).filter(({ value }) => value !== other),
  );
}
