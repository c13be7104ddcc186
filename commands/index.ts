import type { Command } from '../src/handlers/define.js';
import type { GameModule } from '../src/handlers/feature.js';
import { arena } from './arena.js';
import { board } from './board.js';
import { describe } from './describe.js';
import { forget } from './forget.js';
import { games as gamesCommand } from './games.js';
import { help } from './help.js';
import { hint } from './hint.js';
import { join } from './join.js';
import { leaderboard } from './leaderboard.js';
import { learn } from './learn.js';
import { leave } from './leave.js';
import { mod } from './mod.js';
import { pause } from './pause.js';
import { pick } from './pick.js';
import { play } from './play.js';
import { puzzle } from './puzzle.js';
import { remove } from './remove.js';
import { replay } from './replay.js';
import { reset } from './reset.js';
import { resign } from './resign.js';
import { resume } from './resume.js';
import { review } from './review.js';
import { roll } from './roll.js';
import { settings } from './settings.js';
import { start } from './start.js';
import { stats } from './stats.js';
import { swap } from './swap.js';
import { undo } from './undo.js';

/** Every slash command. Each is a file in this folder, named as it is typed. */
export function commandsFor(modules: readonly GameModule[]): Command[] {
  const games = modules.map(({ game }) => game);
  return [
    modules.map(start),
    [board, join(games), leave, resign, pause, resume, undo, remove, reset, help],
    [pick, swap, hint, roll, play(games), review, replay, stats, leaderboard],
    [...arena, learn, puzzle, describe, gamesCommand, forget, settings, ...mod],
  ].flat();
}
