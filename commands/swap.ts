import { STARS } from '../src/games/stars/game.js';
import { suggestSwap } from '../src/games/stars/suggestions.js';
import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

const ROW = { type: 'integer', required: true, suggests: true } as const;

export const swap = defineCommand({
  name: 'swap',
  description: say('command.swap'),
  options: {
    r1: { ...ROW, description: say('command.swap.r1') },
    r2: { ...ROW, description: say('command.swap.r2') },
  },
  run: (request, services, { r1, r2 }) =>
    act(request, services, { kind: 'move', choices: [{ swap: [r1, r2] }] }, { game: STARS }),
  suggest: suggestSwap,
});
