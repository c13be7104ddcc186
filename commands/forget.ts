import { forgetQuestion } from '../src/views/stats.js';
import { type Command, serverCommand } from './command.js';

export const forget: Command = {
  definition: serverCommand(
    'forget',
    'Delete what the bot keeps about you; it asks first',
  ).toJSON(),
  run: async ({ member }) => ({ private: forgetQuestion(member.id) }),
};
