import { range } from '../../grid.js';
import { unwrap } from '../../result.js';
import { cellAt, placeOf, RING_SIZE } from './board.js';
import { DIE_FACES, playRoll, type RingState, type RingOutcome } from './game.js';
import { CELLS_TO_WIN } from './player.js';

export type Odds = Readonly<Record<RingOutcome, number>>;

/**
 * A's and B's chances in every position where both pawns stand on owned cells. Positions are merged
 * by turning the ring until A's pawn is on place 0, and by forgetting who owns which cell.
 */
export type OddsTable = Float64Array;

const FULL_RING = 2 ** RING_SIZE - 1;
const PRECISION = 1e-12;
const A_MOVES = 0;
const B_MOVES = 1;

/** `owned` has a bit a place. Its lowest, under A's pawn, is always set and so is not stored. */
function slotOf(owned: number, cellsOfA: number, placeOfB: number, mover: number): number {
  return ((((owned >> 1) * CELLS_TO_WIN + cellsOfA) * RING_SIZE + placeOfB) * 2 + mover) * 2;
}

function turned(owned: number, steps: number): number {
  return ((owned >> steps) | (owned << (RING_SIZE - steps))) & FULL_RING;
}

function placesIn(owned: number): number[] {
  return range(RING_SIZE).filter((place) => (owned >> place) & 1);
}

export function solveOdds(): OddsTable {
  const table = new Float64Array(slotOf(FULL_RING + 1, 0, 0, 0));
  const rings = range(FULL_RING)
    .filter((owned) => owned & 1)
    .map((owned) => ({ owned, places: placesIn(owned) }));

  // Fuller boards first, since a claim leads to one. Rolls that claim nothing go round in circles,
  // so positions with the same cell counts are swept until they settle.
  for (let total = RING_SIZE - 1; total >= 1; total--) {
    const layer = rings.filter(({ places }) => places.length === total);
    for (const cellsOfA of range(CELLS_TO_WIN)) {
      const cellsOfB = total - cellsOfA;
      if (cellsOfB < 0 || cellsOfB >= CELLS_TO_WIN) continue;
      for (let change = 1; change > PRECISION;) {
        change = 0;
        for (const { owned, places } of layer) {
          for (const placeOfB of places) {
            change = Math.max(
              change,
              refine(table, owned, cellsOfA, cellsOfB, placeOfB, A_MOVES),
              refine(table, owned, cellsOfA, cellsOfB, placeOfB, B_MOVES),
            );
          }
        }
      }
    }
  }
  return table;
}

/** Sets one position to the mean over its six rolls, and returns how far that moved it. */
function refine(
  table: OddsTable,
  owned: number,
  cellsOfA: number,
  cellsOfB: number,
  placeOfB: number,
  mover: number,
): number {
  let winsOfA = 0;
  let winsOfB = 0;
  for (let die = 1; die <= 6; die++) {
    // Whether B steps back or the ring turns under A, B ends up `die` places nearer.
    const nextPlaceOfB = (placeOfB + RING_SIZE - die) % RING_SIZE;
    const landing = 1 << (mover === A_MOVES ? die : nextPlaceOfB);
    const claimed = owned & landing ? 0 : 1;
    const next = owned | landing;
    if (mover === A_MOVES && cellsOfA + claimed === CELLS_TO_WIN) winsOfA++;
    else if (mover === B_MOVES && cellsOfB + claimed === CELLS_TO_WIN) winsOfB++;
    else if (next !== FULL_RING) {
      const slot =
        mover === A_MOVES
          ? slotOf(turned(next, die), cellsOfA + claimed, nextPlaceOfB, B_MOVES)
          : slotOf(next, cellsOfA, nextPlaceOfB, A_MOVES);
      winsOfA += table[slot]!;
      winsOfB += table[slot + 1]!;
    }
  }
  const slot = slotOf(owned, cellsOfA, placeOfB, mover);
  const change = Math.abs(winsOfA / 6 - table[slot]!) + Math.abs(winsOfB / 6 - table[slot + 1]!);
  table[slot] = winsOfA / 6;
  table[slot + 1] = winsOfB / 6;
  return change;
}

export function oddsOf(state: RingState, table: OddsTable): Odds {
  const { board, players, outcome } = state;
  if (outcome) return { A: 0, B: 0, draw: 0, [outcome]: 1 };

  // Only a pawn that has yet to move can stand on a vacant cell.
  if (!board.getOwner(players.A.cell) || !board.getOwner(players.B.cell)) {
    const futures = DIE_FACES.map((die) => oddsOf(unwrap(playRoll(state, die)), table));
    const mean = (of: RingOutcome): number => futures.reduce((sum, odds) => sum + odds[of], 0) / 6;
    return { A: mean('A'), B: mean('B'), draw: mean('draw') };
  }

  const origin = placeOf(players.A.cell);
  const owned = range(RING_SIZE)
    .filter((place) => board.getOwner(cellAt(origin + place)))
    .reduce((bits, place) => bits | (1 << place), 0);
  const placeOfB = (placeOf(players.B.cell) + RING_SIZE - origin) % RING_SIZE;
  const mover = state.toMove === 'A' ? A_MOVES : B_MOVES;
  const slot = slotOf(owned, board.countOwnedCells('A'), placeOfB, mover);
  const [A = 0, B = 0] = table.subarray(slot, slot + 2);
  return { A, B, draw: Math.max(0, 1 - A - B) };
}
