import { type Command, defineCommand } from '../src/handlers/define.js';
import type { GameModule } from '../src/handlers/feature.js';
import { suggestClock } from '../src/handlers/start-options.js';
import { startGame } from '../src/handlers/tables/start.js';
import { say } from '../src/text/words.js';

/** One game's subcommand of `/start`. */
export function start(module: GameModule): Command {
  return defineCommand({
    name: `start ${module.game.name}`,
    serversOnly: true,
    parentDescription: say('command.start'),
    description: module.start.description,
    options: module.start.options,
    run: (request, services, options) => startGame(module, request, services, options),
    suggest: suggestClock,
  });
}
