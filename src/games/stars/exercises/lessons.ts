import type { Ending } from '../rules/ending.js';
import { CLASSIC_SETUP } from '../rules/game.js';
import { CHALLENGE_MODE } from '../rules/modes.js';

export interface Lesson {
  /** Its words in the catalogue are under this. */
  readonly name: 'run' | 'pickers' | 'swap' | 'end' | 'nothing';
  readonly ending: Ending;
}

/** After the first, which has only one pick. */
const ROUND = 2;
const LAST_PICK = 2;

function duel(board: string, you: number, computer: number, slot: number = 0): Ending {
  const rows = board.split('/');
  const setup = { ...CLASSIC_SETUP, mode: CHALLENGE_MODE, rows };
  return { setup, rows, scores: { sith: you, jedi: computer }, round: ROUND, team: 'sith', slot };
}

/** So many stars are to be taken within the round. */
function take(stars: number, board: string, slot: number, lineup?: string): Ending {
  const { setup, ...start } = duel(board, 0, 0, slot);
  const lineups = { ...setup.lineups, sith: lineup ?? setup.lineups.sith };
  return { ...start, setup: { ...setup, lineups, rounds: ROUND }, margin: stars };
}

export const LESSONS: readonly Lesson[] = [
  { name: 'run', ending: take(3, 'CC.A/.BBB', 0, 'Y3') },
  { name: 'pickers', ending: take(10, 'CCCC.B/.....B/AAA..B', 0) },
  { name: 'swap', ending: take(3, 'A../A.B/C../A..', LAST_PICK) },
  { name: 'end', ending: duel('AA.B/..C.', 10, 14) },
  { name: 'nothing', ending: duel('AAA./...B/.C.B/D...', 10, 12, LAST_PICK) },
];
