import { move } from '../src/app/actions.js';
import { DIRECTIONS } from '../src/games/stars/pickers.js';
import { scoringPicks } from '../src/games/stars/picks.js';
import { requireKind, requireLive } from '../src/sessions/guards.js';
import { makeTypedPick } from '../src/sessions/moves.js';
import { replayStars } from '../src/sessions/replay.js';
import { columnChoices, rowsWithStars } from '../src/views/stars-controls.js';
import { type Command, serverCommand, startingWith } from './command.js';

export const pick: Command = {
  definition: serverCommand('pick', 'Star Pickers: take a run of one letter')
    .addIntegerOption((option) =>
      option
        .setName('y')
        .setDescription('The row to start in')
        .setRequired(true)
        .setAutocomplete(true),
    )
    .addIntegerOption((option) =>
      option
        .setName('x')
        .setDescription('The column to start in')
        .setRequired(true)
        .setAutocomplete(true),
    )
    .addStringOption((option) =>
      option
        .setName('dir')
        .setDescription('Which way the run goes; across unless you say')
        .addChoices({ name: 'h: across →', value: 'h' }, { name: 'v: down ↓', value: 'v' }),
    )
    .toJSON(),

  run(request, services) {
    const { options } = request;
    const wanted = {
      y: options.requiredInteger('y'),
      x: options.requiredInteger('x'),
      dir: options.choice('dir', DIRECTIONS) ?? 'h',
    };
    return move(request, services, 'stars', (session, person, now) =>
      makeTypedPick(session, person, wanted, now),
    );
  },

  async suggest(request, { sessions }) {
    const { options, focused, typed } = request;
    const { game } = replayStars(requireKind(requireLive(await sessions.read(request)), 'stars'));
    const [y, x] = [options.integer('y'), options.integer('x')];
    const choices =
      focused === 'y'
        ? rowsWithStars(game.board).filter(
            ({ value }) => x === undefined || game.board.letterAt(value, x),
          )
        : columnChoices(scoringPicks(game).filter((one) => y === undefined || one.y === y));
    return startingWith(
      typed,
      choices.toSorted((a, b) => a.value - b.value),
    );
  },
};
