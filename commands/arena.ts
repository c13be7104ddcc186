import {
  ARENA_CLOCK,
  ARENA_MINUTES,
  arenaMeant,
  showStandings,
  startArena,
  stopArena,
} from '../src/features/arena/hosting.js';
import { defineCommand } from '../src/handlers/define.js';
import { clockChoices } from '../src/handlers/start-options.js';
import { say } from '../src/text/words.js';

const SUBCOMMAND = { serversOnly: true, parentDescription: say('command.arena') } as const;

export const arena = [
  defineCommand({
    ...SUBCOMMAND,
    name: 'arena start',
    description: say('command.arena.start'),
    options: {
      minutes: {
        type: 'integer',
        description: say('command.arena.minutes', ARENA_MINUTES),
        ...ARENA_MINUTES,
      },
      clock: {
        type: 'integer',
        description: say('command.arena.clock', ARENA_CLOCK),
        ...ARENA_CLOCK,
        suggests: true,
      },
    },
    run: startArena,
    suggest: async (request) => clockChoices(request, ARENA_CLOCK, false),
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'arena stop',
    description: say('command.arena.stop'),
    run: stopArena,
  }),
  defineCommand({
    ...SUBCOMMAND,
    name: 'arena standings',
    description: say('command.arena.standings'),
    run: (request, services) => showStandings(arenaMeant(request), request, services, 0),
  }),
];
