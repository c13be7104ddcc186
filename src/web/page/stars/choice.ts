import type { Cell } from '../../../games/grid.js';
import { currentPicker, type StarsState, type Swap } from '../../../games/stars/rules/game.js';
import type { Direction } from '../../../games/stars/rules/pickers.js';
import { scorePick, type ScoringPick } from '../../../games/stars/rules/picks.js';

// What taps and strokes mean. Nothing here touches the page.

/** A star that has been tapped once, or a row's handle. */
export interface Chosen extends Cell {
  /** The way that the keyboard has chosen. */
  readonly dir?: Direction;
}

/** The different picks that begin at a cell, the longest first. */
export function picksAt(state: StarsState, { y, x }: Cell): ScoringPick[] {
  const picks = currentPicker(state).directions.flatMap(
    (dir) => scorePick(state, { y, x, dir }) ?? [],
  );
  return picks.every(({ stars }) => stars === 1)
    ? picks.slice(0, 1)
    : picks.toSorted((a, b) => b.stars - a.stars);
}

/** What a second tap on the chosen star plays: nothing, if it has a run each way. */
export function readyPick(state: StarsState, chosen: Chosen): ScoringPick | undefined {
  const picks = picksAt(state, chosen);
  if (chosen.dir) return picks.find(({ dir }) => dir === chosen.dir);
  return picks.filter(({ stars }) => stars > 1).length < 2 ? picks[0] : undefined;
}

/** How far along a pick's line a point lies, and how far beside it, in cells. */
function offsets({ y, x, dir }: ScoringPick, point: Cell): { along: number; aside: number } {
  return dir === 'h'
    ? { along: point.x - x, aside: point.y - y }
    : { along: point.y - y, aside: point.x - x };
}

/** What a tap plays, while a star is chosen. Another star of a lone run is taken for a change of mind. */
export function pickByTap(
  state: StarsState,
  chosen: Chosen,
  tapped: Cell,
): ScoringPick | undefined {
  const ready = readyPick(state, chosen);
  if (tapped.y === chosen.y && tapped.x === chosen.x) return ready;
  if (ready) return undefined;
  return picksAt(state, chosen).find((pick) => {
    const { along, aside } = offsets(pick, tapped);
    return aside === 0 && along > 0 && along < pick.stars;
  });
}

/** A stroke that is shorter than this, in cells, is a slip even if it crosses into the next. */
const SHORTEST_STROKE = 0.7;

/** What a stroke plays: it has to keep to a run's line and reach its last star. A cell's middle is at whole numbers. */
export function pickByStroke(
  state: StarsState,
  star: Cell,
  from: Cell,
  to: Cell,
): ScoringPick | undefined {
  return picksAt(state, star).find((pick) => {
    const { along, aside } = offsets(pick, to);
    const isLongEnough = pick.stars > 1 && along - offsets(pick, from).along >= SHORTEST_STROKE;
    return (
      isLongEnough && Math.abs(aside) < 0.6 && along >= pick.stars - 1.4 && along < pick.stars + 0.5
    );
  });
}

/** The row that stands at `y` once `swap` is made, by where it stood before. */
export function rowAt(y: number, swap: Swap['swap'] | undefined): number {
  return swap?.includes(y) ? swap[0] + swap[1] - y : y;
}

/** The one swap that takes a row to a place. There is none to its own. */
export function swapOf(row: number, place: number): Swap['swap'] | undefined {
  return row === place ? undefined : [Math.min(row, place), Math.max(row, place)];
}
