import type { FileFormat } from '../../tables/game.js';
import type { StarsMove, StarsState } from './rules/game.js';
import type { Setup } from './table.js';

export const file: FileFormat<Setup, StarsMove, StarsState> = {
  fieldNames: { rows: 'board' },
  writeSetup: ({ setup, sides }) => ({
    board: setup.rows.join('/'),
    mode: setup.mode,
    rounds: setup.rounds,
    first: setup.first,
    sith_name: sides[0].name,
    jedi_name: sides[1].name,
    sith_lineup: setup.lineups.sith,
    jedi_lineup: setup.lineups.jedi,
  }),
  writeMove: (move) =>
    'swap' in move ? `swap ${move.swap.join(' ')}` : `${move.y} ${move.x} ${move.dir}`,
  readSetup: (field) => ({
    rows: field('board')?.split('/'),
    isRandom: false,
    mode: field('mode'),
    rounds: Number(field('rounds')),
    first: field('first'),
    lineups: { sith: field('sith_lineup'), jedi: field('jedi_lineup') },
  }),
  readMove: ([first, second, third]) =>
    first === 'swap'
      ? { swap: [Number(second), Number(third)] }
      : { y: Number(first), x: Number(second), dir: third },
};
