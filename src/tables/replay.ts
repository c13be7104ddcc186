import type { Game, Step } from './game.js';
import { type Author, otherSide, type SideIndex, SIDES, type Table } from './table.js';

export interface Replay<Move = object, State = unknown> {
  readonly steps: readonly Step<Move, State>[];
  readonly state: State;
}

/** A step that can let go of its state, which is most of a live game's memory, and work it out again. */
class LightStep<Move extends object, State> implements Step<Move, State> {
  constructor(
    private readonly game: Game<unknown, Move, State>,
    private readonly previous: { readonly after: State },
    readonly side: SideIndex,
    readonly entry: Move & Author,
    private state: State | undefined,
  ) {}

  get before(): State {
    return this.previous.after;
  }

  get after(): State {
    if (this.state !== undefined) return this.state;
    // Oldest first, since a long game is deeper than the stack.
    const gap: LightStep<Move, State>[] = [];
    for (
      let step = this.previous;
      step instanceof LightStep && step.state === undefined;
      step = step.previous
    )
      gap.push(step as LightStep<Move, State>);
    for (const step of gap.toReversed()) step.state = this.game.play(step.before, step.entry);
    return (this.state = this.game.play(this.before, this.entry));
  }

  lighten(): void {
    this.state = undefined;
  }
}

/** Those before and after the last move. */
const STATES_KEPT = 2;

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
  const steps = [...(earlier?.steps ?? [])] as LightStep<Move, State>[];
  for (const entry of log.slice(steps.length)) {
    const [previous, side] = [steps.at(-1) ?? { after: state }, game.sideToMove(state)];
    if (side === undefined) throw new RangeError('The log goes on after the end');
    state = game.play(state, entry);
    steps.push(new LightStep(game, previous, side, entry, state));
    steps.at(-1 - STATES_KEPT)?.lighten();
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

/** Who made each of the moves that people made for a side. */
export function authorsOf(table: Table, side: SideIndex): string[] {
  return replay(table).steps.flatMap((step) => (step.side === side && step.entry.by) || []);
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
