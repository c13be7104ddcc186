import { move } from '../src/app/actions.js';
import { makeRoll } from '../src/sessions/moves.js';
import { type Command, serverCommand } from './command.js';

export const roll: Command = {
  definition: serverCommand('roll', 'Ring Race: roll the die and move').toJSON(),
  run: (request, services) => move(request, services, 'ring', makeRoll),
};
