import { setImmediate } from 'node:timers/promises';

const LONGEST_TURN_MS = 5;

/** When long work was first seen in this turn of the event loop. All such work shares the turn. */
let turnBegan: number | undefined;

/**
 * Await it between the steps of long work. SQLite answers without a turn of the event loop, so
 * awaiting the store lets nobody else in.
 */
export async function giveWay(): Promise<void> {
  if (turnBegan !== undefined && performance.now() - turnBegan >= LONGEST_TURN_MS)
    await setImmediate();
  if (turnBegan !== undefined) return;
  turnBegan = performance.now();
  void setImmediate().then(() => (turnBegan = undefined));
}
