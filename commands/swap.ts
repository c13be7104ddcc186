import type { SlashCommandIntegerOption } from '@discordjs/builders';
import { move } from '../src/app/actions.js';
import { maySwap } from '../src/games/stars/game.js';
import { requireKind, requireLive } from '../src/sessions/guards.js';
import { makeMove } from '../src/sessions/moves.js';
import { replayStars } from '../src/sessions/replay.js';
import { rowChoices } from '../src/views/stars-controls.js';
import { type Command, serverCommand, startingWith } from './command.js';

const rowOption = (name: string, description: string) => (option: SlashCommandIntegerOption) =>
  option.setName(name).setDescription(description).setRequired(true).setAutocomplete(true);

export const swap: Command = {
  definition: serverCommand('swap', 'Star Pickers: as a Master, swap two rows before you pick')
    .addIntegerOption(rowOption('r1', 'One row'))
    .addIntegerOption(rowOption('r2', 'The row to swap it with'))
    .toJSON(),

  run(request, services) {
    const rows = [
      request.options.requiredInteger('r1'),
      request.options.requiredInteger('r2'),
    ] as const;
    return move(request, services, 'stars', (session, person, now) =>
      makeMove(session, person, { swap: rows }, now),
    );
  },

  async suggest(request, { sessions }) {
    const { game } = replayStars(requireKind(requireLive(await sessions.read(request)), 'stars'));
    if (!maySwap(game)) return [];
    const other = request.options.integer(request.focused === 'r1' ? 'r2' : 'r1');
    return startingWith(
      request.typed,
      rowChoices(game.board).filter(({ value }) => value !== other),
    );
  },
};
