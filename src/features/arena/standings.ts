import type { Arena, Entrant } from './record.js';

export interface Standing extends Entrant {
  /** Shared by those whom nothing tells apart. */
  readonly place: number;
}

export function pointsOf({ beaten }: Entrant): number {
  return beaten.length;
}

/** By points, then fewer games, then the points of those beaten. Those with no game yet come last. */
export function standingsOf({ entrants }: Arena): Standing[] {
  const points = new Map(entrants.map((one) => [one.id, pointsOf(one)]));
  const strength = ({ beaten }: Entrant): number =>
    beaten.reduce((sum, id) => sum + (points.get(id) ?? 0), 0);
  const compare = (a: Entrant, b: Entrant): number =>
    Number(a.results === '') - Number(b.results === '') ||
    pointsOf(b) - pointsOf(a) ||
    a.results.length - b.results.length ||
    strength(b) - strength(a);
  const sorted = entrants
    .filter(({ isIn, results, isOut }) => !isOut && (isIn || results !== ''))
    .toSorted(compare);
  return sorted.map((one) => ({
    ...one,
    place: 1 + sorted.findIndex((other) => compare(other, one) === 0),
  }));
}

/** Nobody, if no game was won. */
export function winnersOf(arena: Arena): string[] {
  return standingsOf(arena)
    .filter((one) => one.place === 1 && pointsOf(one) > 0)
    .map(({ id }) => id);
}
