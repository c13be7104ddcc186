import { refusal } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import { noting } from '../news.js';
import { type Entrant, type Side, type SideIndex, SIDES, type Table, withSide } from '../table.js';
import { sideName } from '../view/names.js';

export const MAX_IN_LOBBY = 100;

function takesEntrants({ owner }: Side): boolean {
  return owner.kind === 'open' || owner.kind === 'role';
}

/** The one side that a person's role gives them, if there is just one. */
function sideByRole({ sides, scopeId }: Table, person: Person): SideIndex | undefined {
  const held = SIDES.filter((side) => {
    const { owner } = sides[side];
    return owner.kind === 'role' && owner.id !== scopeId && person.hasRole(owner.id);
  });
  return held.length === 1 ? held[0] : undefined;
}

export function enterLobby(table: Table, person: Person): Table {
  const { lobby = [], sides } = table;
  const isNamed = sides.some(({ owner }) => owner.kind === 'user' && owner.id === person.id);
  if (isNamed || lobby.some(({ id }) => id === person.id)) throw refusal('lobby.alreadyIn');
  if (!sides.some(takesEntrants)) throw refusal('lobby.noSeats');
  if (lobby.length >= MAX_IN_LOBBY) throw refusal('lobby.full', { max: MAX_IN_LOBBY });
  const entrant = { id: person.id, side: sideByRole(table, person) };
  return { ...table, lobby: [...lobby, entrant] };
}

export function leaveLobby(table: Table, userId: string): Table {
  return { ...table, lobby: table.lobby?.filter(({ id }) => id !== userId) };
}

/**
 * Role holders go to their sides, and the rest make the sides as near in size as they can be. Those
 * furthest from the mean rating are placed first, each where they leave the sides more level.
 */
export function splitEvenly(
  entrants: readonly Entrant[],
  sides: readonly SideIndex[],
  ratingOf: (userId: string) => number,
): [string[], string[]] {
  const placed = new Map(
    entrants.flatMap(({ id, side }) => (side === undefined ? [] : [[id, side]])),
  );
  const teamOf = (side: SideIndex): string[] =>
    entrants.filter(({ id }) => placed.get(id) === side).map(({ id }) => id);
  const free = entrants.filter(({ side }) => side === undefined).map(({ id }) => id);
  const sizes = [teamOf(0).length, teamOf(1).length] as [number, number];
  const least = (among: readonly SideIndex[], by: (side: SideIndex) => number): SideIndex =>
    among.reduce((best, side) => (by(side) < by(best) ? side : best));
  for (const _ of free) sizes[least(sides, (side) => sizes[side])]++;

  // Measured from the mean, so that a larger side is not taken for a stronger one.
  const mean = entrants.reduce((sum, { id }) => sum + ratingOf(id), 0) / entrants.length;
  const strength = (side: SideIndex): number =>
    teamOf(side).reduce((sum, id) => sum + ratingOf(id) - mean, 0);
  const distance = (id: string): number => Math.abs(ratingOf(id) - mean);
  for (const id of free.toSorted((a, b) => distance(b) - distance(a))) {
    const withRoom = sides.filter((side) => teamOf(side).length < sizes[side]);
    const sign = Math.sign(ratingOf(id) - mean);
    placed.set(
      id,
      least(withRoom, (side) => sign * strength(side)),
    );
  }
  return [teamOf(0), teamOf(1)];
}

/** Seats everyone who is waiting, and begins the game. */
export function startFromLobby(
  table: Table,
  userId: string,
  ratings: Readonly<Record<string, number>>,
  now: number,
): Table {
  const { lobby, sides } = table;
  if (!lobby) throw refusal('lobby.hasStarted');
  const open = SIDES.filter((side) => takesEntrants(sides[side]));
  // For whoever entered while the ratings were being read.
  const known = Object.values(ratings);
  const mean = known.reduce((sum, rating) => sum + rating / known.length, 0);
  const teams = splitEvenly(lobby, open, (id) => ratings[id] ?? mean);
  const empty = open.find((side) => teams[side].length === 0);
  if (empty !== undefined)
    throw lobby.length < open.length
      ? refusal('lobby.tooFew', { needed: open.length })
      : refusal('lobby.emptySide', { side: sideName(table, empty) });
  const seated = open.reduce<Table>(
    (next, side) => {
      const guests = teams[side].filter((id) =>
        lobby.some((one) => one.id === id && one.side !== side),
      );
      return withSide(next, side, { players: teams[side], joined: teams[side], guests });
    },
    { ...table, lobby: undefined, turnStartedAt: now, activeAt: now },
  );
  return noting(noting(seated, { kind: 'started', userId }), { kind: 'seated', userId });
}
