import { solveOdds } from '../games/ring/odds.js';

export default solveOdds;
