import type { GameModule } from '../../handlers/feature.js';
import { controls } from './controls.js';
import { STARS } from './game.js';
import { hint } from './hint.js';
import { pick, swap } from './move-commands.js';
import { start } from './start.js';

export const stars: GameModule = { game: STARS, start, commands: [pick, swap, hint], controls };
