import type { Feature, GameModule } from '../src/runtime/modules.js';
import { board, boardControl } from './board.js';
import { help, helpControl } from './help.js';
import { join, JOIN_CONTROLS } from './join.js';
import { leave } from './leave.js';
import { reset } from './reset.js';
import { resign, RESIGN_CONTROLS } from './resign.js';
import { start, START_CONTROLS } from './start.js';

/** The commands and controls that work at any game's table. */
export function tableCommands(games: readonly GameModule[]): Feature {
  return {
    commands: [...games.map(start), board, join(games), leave, resign, reset, help],
    controls: [...START_CONTROLS, ...JOIN_CONTROLS, ...RESIGN_CONTROLS, boardControl, helpControl],
  };
}
