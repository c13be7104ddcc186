import { board } from './board.js';
import type { Command, Definition } from './command.js';
import { forget } from './forget.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { join } from './join.js';
import { leaderboard } from './leaderboard.js';
import { leave } from './leave.js';
import { pick } from './pick.js';
import { puzzle } from './puzzle.js';
import { replay } from './replay.js';
import { reset } from './reset.js';
import { resign } from './resign.js';
import { review } from './review.js';
import { roll } from './roll.js';
import { settings } from './settings.js';
import { start } from './start.js';
import { stats } from './stats.js';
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
  hint,
  review,
  replay,
  puzzle,
  stats,
  leaderboard,
  forget,
  settings,
  help,
];

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  ALL.map((command) => [command.definition.name, command]),
);

export const DEFINITIONS: readonly Definition[] = ALL.map(({ definition }) => definition);
