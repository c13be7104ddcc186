import { joinSide } from '../src/app/actions.js';
import { type Command, choicesOf, serverCommand } from './command.js';

const SIDE_NAMES = ['sith', 'jedi', 'a', 'b'] as const;
const SIDE_BY_NAME = { sith: 0, jedi: 1, a: 0, b: 1 } as const;

export const join: Command = {
  definition: serverCommand('join', 'Join a side; its moves rotate among those who have joined')
    .addStringOption((option) =>
      option
        .setName('side')
        .setDescription('sith or jedi; in Ring Race, a or b. Leave it out to go where you fit')
        .addChoices(choicesOf(SIDE_NAMES)),
    )
    .toJSON(),

  run(request, services) {
    const name = request.options.choice('side', SIDE_NAMES);
    return joinSide(request, services, name && SIDE_BY_NAME[name]);
  },
};
