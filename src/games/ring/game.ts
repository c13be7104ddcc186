import { randomBytes } from 'node:crypto';
import { defineGame } from '../../tables/game.js';
import { unwrap } from '../result.js';
import { dieFor } from './rules/dice.js';
import { NEW_RING_STATE, playRoll, type RingState } from './rules/game.js';
import { rollSchema, setupSchema, type RingTable, type Roll, type Setup } from './table.js';
import { view } from './view/view.js';

export function secretDice(): Setup {
  return { seed: BigInt(`0x${randomBytes(16).toString('hex')}`).toString(), secret: true };
}

function nextRoll({ setup, log }: RingTable): Roll {
  return { die: dieFor(BigInt(setup.seed), log.length) };
}

export const RING = defineGame<Setup, Roll, RingState>({
  name: 'ring',
  rulesVersion: 1,
  setupSchema,
  moveSchema: rollSchema,
  sideOptions: ['a', 'b'],
  takesSkill: false,

  start: () => NEW_RING_STATE,
  play: (state, { die }) => unwrap(playRoll(state, die)),
  sideToMove: ({ outcome, toMove }) => (outcome ? undefined : toMove === 'A' ? 0 : 1),
  winner: ({ outcome }) => (outcome === 'A' ? 0 : outcome === 'B' ? 1 : 'draw'),
  // The die is not the player's to choose.
  legalMoves: ({ outcome }) => (outcome ? [] : [{}]),
  moveFor: nextRoll,
  publicState: ({ board, players: { A, B }, toMove }) => ({
    rows: board.rows,
    cells: { A: A.cell, B: B.cell },
    toMove,
  }),
  standIn: nextRoll,
  challengeSetup: secretDice,
  // A secret seed is never used twice.
  again: (setup) => (setup.secret ? secretDice() : setup),

  view,
  file: {
    writeSetup: ({ setup }) => ({ seed: setup.seed }),
    writeMove: ({ die }) => String(die),
    readSetup: (field) => ({ seed: field('seed'), secret: false }),
    readMove: ([die]) => ({ die: Number(die) }),
  },
});
