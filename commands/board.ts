import { Refused } from '../src/chat/refusal.js';
import { gamesList } from '../src/features/challenges/list.js';
import { defineCommand } from '../src/handlers/define.js';
import { showBoard } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const board = defineCommand({
  name: 'board',
  description: say('command.board'),
  run: (request, services) =>
    showBoard(request, services).catch(async (error: unknown) => {
      if (!(error instanceof Refused) || error.code !== 'refusal.noGame') throw error;
      throw new Refused(error.code, error.reason, await gamesList(request, services));
    }),
});
