import { STARS } from '../src/games/stars/game.js';
import { DIRECTIONS } from '../src/games/stars/rules/pickers.js';
import { suggestPick } from '../src/games/stars/suggestions.js';
import { defineCommand } from '../src/handlers/define.js';
import { act } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

const INDEX = { type: 'integer', required: true, suggests: true } as const;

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
    act(
      request,
      services,
      { kind: 'move', choices: [{ y, x, dir, mustScore: true }] },
      { game: STARS },
    ),
  suggest: suggestPick,
});
