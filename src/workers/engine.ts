export { bestPlay, judge, playRound } from '../engine/jobs.js';
export { puzzleOfDay } from '../engine/puzzle.js';
export { solveOdds } from '../games/ring/odds.js';
