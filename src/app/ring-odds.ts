import { Piscina } from 'piscina';
import type { RingGame } from '../games/ring/game.js';
import { type Odds, oddsOf, type OddsTable } from '../games/ring/odds.js';
import { workerFile } from './workers.js';

let table: Promise<OddsTable> | undefined;

async function solveInWorker(): Promise<OddsTable> {
  const pool = new Piscina<undefined, OddsTable>({
    filename: workerFile('ring-odds'),
    minThreads: 0,
    maxThreads: 1,
  });
  try {
    return await pool.run(undefined);
  } catch (error) {
    table = undefined;
    throw error;
  } finally {
    await pool.destroy();
  }
}

/** The game is solved once, off the event loop, when it is first played. */
export async function ringOdds(game: RingGame): Promise<Odds> {
  table ??= solveInWorker();
  return oddsOf(game, await table);
}
