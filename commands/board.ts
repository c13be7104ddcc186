import { defineCommand } from '../src/handlers/define.js';
import { showBoard } from '../src/handlers/tables/act.js';
import { say } from '../src/text/words.js';

export const board = defineCommand({
  name: 'board',
  description: say('command.board'),
  run: showBoard,
});
