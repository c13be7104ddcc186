import { board } from './board.js';
import type { Command, Definition } from './command.js';
import { help } from './help.js';
import { join } from './join.js';
import { leave } from './leave.js';
import { pick } from './pick.js';
import { reset } from './reset.js';
import { resign } from './resign.js';
import { roll } from './roll.js';
import { settings } from './settings.js';
import { start } from './start.js';
import { swap } from './swap.js';

const ALL: readonly Command[] = [
  start,
  pick,
  swap,
  roll,
  board,
  join,
  leave,
  resign,
  reset,
  settings,
  help,
];

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  ALL.map((command) => [command.definition.name, command]),
);

export const DEFINITIONS: readonly Definition[] = ALL.map(({ definition }) => definition);
