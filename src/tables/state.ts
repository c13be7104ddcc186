import type { Step } from './game.js';
import { otherSide, type SideIndex, SIDES, type Table } from './table.js';

export interface Replay<Move = object, State = unknown> {
  readonly steps: readonly Step<Move, State>[];
  readonly state: State;
}

// By a log's last entry, or an empty log itself. An entry has only ever one past, so a longer log
// carries on from the replay of a shorter one.
const known = new WeakMap<object, Replay>();

export function replay<Setup, Move extends object, State>({
  game,
  setup,
  log,
}: Table<Setup, Move, State>): Replay<Move, State> {
  const resumeAt = log.findLast((entry) => known.has(entry)) ?? log;
  const earlier = known.get(resumeAt) as Replay<Move, State> | undefined;
  if (earlier?.steps.length === log.length) return earlier;
  let state = earlier?.state ?? game.start(setup);
  const steps = [...(earlier?.steps ?? [])];
  for (const entry of log.slice(steps.length)) {
    const [before, side] = [state, game.sideToMove(state)];
    if (side === undefined) throw new RangeError('The log goes on after the end');
    state = game.play(before, entry);
    steps.push({ side, entry, before, after: state });
  }
  const [outdated, result] = [log.at(-3), { steps, state }];
  known.set(log.at(-1) ?? log, result);
  // Only the newest two positions are asked for again.
  if (outdated) known.delete(outdated);
  return result;
}

export function stateOf<Setup, Move extends object, State>(
  table: Table<Setup, Move, State>,
): State {
  return replay(table).state;
}

/** Undefined once the game is over, however it ended. */
export function sideToMove(table: Table): SideIndex | undefined {
  return table.ending ? undefined : table.game.sideToMove(stateOf(table));
}

export function isLive(table: Table): boolean {
  return sideToMove(table) !== undefined;
}

/** Undefined while the game is live, and if it was abandoned. */
export function resultOf(table: Table): SideIndex | 'draw' | undefined {
  const { ending } = table;
  if (ending) return ending.side === undefined ? undefined : otherSide(ending.side);
  return isLive(table) ? undefined : table.game.winner(stateOf(table));
}

/** Who made each of the moves that people made for a side. One whose moves were all taken back has one. */
export function authorsOf(table: Table, side: SideIndex): string[] {
  const { steps } = replay(table);
  const authors = steps.flatMap((step) => (step.side === side && step.entry.by) || []);
  const { undone = [] } = table.sides[side];
  return [...authors, ...undone.filter((userId) => !authors.includes(userId))];
}

/** The people who have moved for a side, in the order of their first moves. */
export function moversOf(table: Table, side: SideIndex): string[] {
  return [...new Set(authorsOf(table, side))];
}

export function sideMovedFor(table: Table, userId: string): SideIndex | undefined {
  return SIDES.find((side) => authorsOf(table, side).includes(userId));
}

/** How many of a side's latest moves in a row the clock has made. */
export function lapsesOf(table: Table, side: SideIndex): number {
  const own = replay(table).steps.filter((step) => step.side === side);
  return own.length - 1 - own.findLastIndex(({ entry }) => entry.auto !== 'clock');
}
