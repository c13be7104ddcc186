import type { Choice } from '../../chat/message.js';
import { bareWords, integerIn } from '../../chat/typed.js';
import { maySwap, type StarsState } from './rules/game.js';
import { DIRECTIONS } from './rules/pickers.js';
import { type ScoringPick, scoringPicks } from './rules/picks.js';
import { move } from '../../handlers/act.js';
import { defineCommand } from '../../handlers/define.js';
import { requirePlaying, requireStarted } from '../../tables/guards.js';
import { stateOf } from '../../tables/replay.js';
import type { Table } from '../../tables/table.js';
import { say, shortList } from '../../text/words.js';
import { STARS } from './game.js';
import { rowChoices, rowsWithStars } from './view/menus.js';
import { makeMove, makeTypedPick } from './moves.js';

const INDEX = { type: 'integer', required: true, suggests: true } as const;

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

export const pick = defineCommand({
  name: 'pick',
  description: say('command.pick'),
  options: {
    y: { ...INDEX, description: say('command.pick.y') },
    x: { ...INDEX, description: say('command.pick.x') },
    dir: {
      type: 'string',
      description: say('command.pick.dir'),
      choices: DIRECTIONS.map((value) => ({ label: say(`command.pick.${value}`), value })),
    },
  },

  run: (request, services, { y, x, dir = 'h' }) =>
    move(request, services, STARS, (table, now) =>
      makeTypedPick(table, request.person, { y, x, dir }, now),
    ),

  async suggest(request, { tables }, { y, x }) {
    const state = stateInView(await tables.read(request));
    const { board } = state;
    return startingWith(
      request.typed,
      request.focused === 'y'
        ? rowsWithStars(board).filter(({ value }) => x === undefined || board.letterAt(value, x))
        : columnChoices(scoringPicks(state).filter((one) => y === undefined || one.y === y)),
    );
  },
});

export const swap = defineCommand({
  name: 'swap',
  description: say('command.swap'),
  options: {
    r1: { ...INDEX, description: say('command.swap.r1') },
    r2: { ...INDEX, description: say('command.swap.r2') },
  },

  run: (request, services, { r1, r2 }) =>
    move(request, services, STARS, (table, now) =>
      makeMove(table, request.person, { swap: [r1, r2] }, now),
    ),

  async suggest(request, { tables }, { r1, r2 }) {
    const state = stateInView(await tables.read(request));
    if (!maySwap(state)) return [];
    const other = request.focused === 'r1' ? r2 : r1;
    return startingWith(
      request.typed,
      rowChoices(state.board).filter(({ value }) => value !== other),
    );
  },
});
