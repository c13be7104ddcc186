/** The steps in a unit of work, which takes about a millisecond. See docs/engine.md. */
const STEPS_A_UNIT = 6000;

/** How far a search has got, which is what its deadlines are held against. */
export class Meter {
  /** A step is about as costly as one pick of a playout. */
  steps = 0;

  /** Only `time` lets the machine and its load have a say in the answer. */
  constructor(readonly measures: 'work' | 'time' = 'work') {}

  /** In units of work, or in milliseconds. */
  now(): number {
    return this.measures === 'time' ? performance.now() : this.steps / STEPS_A_UNIT;
  }
}
