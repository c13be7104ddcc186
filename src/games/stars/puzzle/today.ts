import type * as generator from '../engine/puzzle.js';
import { jobsOf } from '../../../tasks/workers.js';

export const PUZZLE_OF_DAY = jobsOf<typeof generator>('games/stars/engine/puzzle')('puzzleOfDay');
