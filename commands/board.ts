import type { Reply } from '../src/chat/message.js';
import type { Origin } from '../src/chat/request.js';
import { changeAndShow } from '../src/handlers/act.js';
import { describeTable } from '../src/handlers/describe.js';
import { defineCommand, defineControl } from '../src/handlers/define.js';
import { SHOW_BOARD } from '../src/app/outside-wording.js';
import type { Services } from '../src/handlers/services.js';
import { outcome } from '../src/tables/events.js';
import { requireTable } from '../src/tables/guards.js';
import { say } from '../src/text/words.js';

/** Through the queue, so that a move that is still being saved shows. */
async function showBoard(origin: Origin, services: Services): Promise<Reply> {
  if (origin.wantsWords) {
    const table = requireTable(await services.tables.read(origin));
    return { private: await describeTable(outcome(table), origin, services), replaces: true };
  }
  return changeAndShow(origin, services, (current) => outcome(requireTable(current)));
}

export const board = defineCommand({
  name: 'board',
  description: say('command.board'),
  run: showBoard,
});

export const boardControl = defineControl(SHOW_BOARD, showBoard);
