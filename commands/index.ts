import type { Feature, GameModule } from '../src/handlers/feature.js';
import { answerControl } from './answer.js';
import { board, boardControl } from './board.js';
import { help, helpControl } from './help.js';
import { join, JOIN_CONTROLS } from './join.js';
import { leave, leaveControl } from './leave.js';
import { LOBBY_CONTROLS } from './lobby.js';
import { moreControl } from './more.js';
import { PAUSE_COMMANDS, PAUSE_CONTROLS } from './pause.js';
import { remove } from './remove.js';
import { reset } from './reset.js';
import { resign, RESIGN_CONTROLS } from './resign.js';
import { start, START_CONTROLS } from './start.js';
import { undo, undoControl } from './undo.js';

/** The commands and controls that work at any game's table. */
export function tableCommands(games: readonly GameModule[]): Feature {
  return {
    commands: [
      ...games.map(start),
      board,
      join(games),
      leave,
      resign,
      ...PAUSE_COMMANDS,
      undo,
      remove,
      reset,
      help,
    ],
    controls: [
      ...START_CONTROLS,
      ...LOBBY_CONTROLS,
      ...JOIN_CONTROLS,
      ...RESIGN_CONTROLS,
      ...PAUSE_CONTROLS,
      leaveControl,
      undoControl,
      answerControl,
      moreControl,
      boardControl,
      helpControl,
    ],
  };
}
