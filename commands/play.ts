import { askForGame } from '../src/features/challenges/ask.js';
import { type Command, defineCommand } from '../src/handlers/define.js';
import { CLOCK_OPTION, LEVEL_OPTION, suggestClock } from '../src/handlers/start-options.js';
import type { Game } from '../src/tables/game.js';
import { say } from '../src/text/words.js';

export function play(games: readonly Game[]): Command {
  return defineCommand({
    name: 'play',
    description: say('command.play'),
    options: {
      opponent: { type: 'user', description: say('command.play.opponent') },
      level: { ...LEVEL_OPTION, description: say('command.play.level') },
      game: {
        type: 'string',
        description: say('command.play.game'),
        choices: games
          .filter((game) => 'challengeSetup' in game)
          .map(({ name, view }) => ({ label: view.title, value: name })),
      },
      clock: CLOCK_OPTION,
    },
    run: askForGame,
    suggest: suggestClock,
  });
}
