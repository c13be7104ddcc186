import type { Random } from '../../games/random.js';
import { SECOND } from '../../tasks/clock.js';
import { type Arena, type Entrant, isPlaying } from './record.js';
import { pointsOf } from './standings.js';

const REPEAT_AFTER = 30 * SECOND;
/** Time to read a result, and to leave. */
const REST = 2 * SECOND;

type Pair = readonly [Entrant, Entrant];

function justMet(one: Entrant, other: Entrant): boolean {
  return one.lastOpponent === other.id || other.lastOpponent === one.id;
}

/** Longest wait first. */
function waitingIn(arena: Arena): Entrant[] {
  return arena.entrants
    .filter(({ id, isIn }) => isIn && !isPlaying(arena, id))
    .toSorted((a, b) => a.freeSince - b.freeSince);
}

/** Two who just met, split between another pair, so that neither has to wait. */
function recombined([one, other]: Pair, [third, fourth]: Pair): Pair[] | undefined {
  const ways: Pair[][] = [
    [
      [one, third],
      [other, fourth],
    ],
    [
      [one, fourth],
      [other, third],
    ],
  ];
  return ways.find((way) => way.every((pair) => !justMet(...pair)));
}

/** Who plays whom next: the longest wait first, in case tables are short, and each pair's first mover first. */
export function pairUp(arena: Arena, now: number, random: Random): [string, string][] {
  const waiting = waitingIn(arena);
  // A time in the future means that the machine's clock has been put back.
  const hasWaited = ({ freeSince }: Entrant, span: number): boolean =>
    now - freeSince >= span || freeSince > now;
  const free = waiting.filter((one) => hasWaited(one, REST));
  const [pairs, left]: [Pair[], Entrant[]] = [[], []];
  for (let one = free.shift(); one; one = free.shift()) {
    const gap = (other: Entrant): number => Math.abs(pointsOf(other) - pointsOf(one));
    const [rival] = free
      .filter((other) => !justMet(one, other))
      .toSorted((a, b) => gap(a) - gap(b));
    if (rival) {
      free.splice(free.indexOf(rival), 1);
      pairs.push([one, rival]);
    } else left.push(one);
  }

  const [one, other] = left;
  if (one && other) {
    const index = pairs.findLastIndex((pair) => recombined([one, other], pair));
    const partners = pairs[index];
    const isAnotherComing = waiting.some((next) => !hasWaited(next, REST));
    if (partners) pairs.splice(index, 1, ...(recombined([one, other], partners) ?? []));
    else if (!isAnotherComing && hasWaited(one, REPEAT_AFTER) && hasWaited(other, REPEAT_AFTER))
      pairs.push([one, other]);
  }
  const since = ([a, b]: Pair): number => Math.min(a.freeSince, b.freeSince);
  return pairs
    .toSorted((a, b) => since(a) - since(b))
    .map(([a, b]) =>
      (a.firstMoves - b.firstMoves || random() - 0.5) < 0 ? [a.id, b.id] : [b.id, a.id],
    );
}
