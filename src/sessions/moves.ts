import { dieFor } from '../games/ring/dice.js';
import { type Pick, playMove, type StarsGame, type StarsMove } from '../games/stars/game.js';
import { closingPicks, onlySinglesRemain, scorePick } from '../games/stars/picks.js';
import { requireTurn } from './guards.js';
import { requireSide } from './membership.js';
import { Refused } from './refusal.js';
import { replayStars } from './replay.js';
import {
  type Author,
  including,
  type RingSession,
  type Session,
  type SideIndex,
  SIDES,
  type StarsSession,
  without,
  withSide,
} from './session.js';
import { enlist, exclusionFrom, type Person, requireMover, rotate, sideOfPerson } from './sides.js';

/** The position that a move would lead to, if this person may make it now. */
export function tryMove(
  session: StarsSession,
  person: Person,
  move: StarsMove,
  now: number,
): StarsGame {
  requireMover(session, person, now);
  const { game } = replayStars(session);
  const played = playMove(game, move);
  if (!played.ok) throw new Refused({ code: 'illegalMove', fault: played.fault });
  if (played.value === game) throw new Refused({ code: 'sameRow' });
  return played.value;
}

/** Any legal move, a miss included. */
export function makeMove(
  session: StarsSession,
  person: Person,
  move: StarsMove,
  now: number,
): StarsSession {
  tryMove(session, person, move, now);
  return recordMove(session, move, { by: person.id }, now);
}

/** A typed miss is far more often a typo than a plan, so it needs confirming. */
export function makeTypedPick(
  session: StarsSession,
  person: Person,
  pick: Pick,
  now: number,
): StarsSession {
  const moved = makeMove(session, person, pick, now);
  if (!scorePick(replayStars(session).game, pick))
    throw new Refused({ code: 'miss', session, pick });
  return moved;
}

export function recordMove(
  session: StarsSession,
  move: StarsMove,
  author: Author,
  now: number,
): StarsSession {
  const side = requireTurn(session);
  const logged = {
    ...credit(session, side, author),
    // Not a spread, which on Node 20 would give every entry a hidden class of its own.
    log: [...session.log, Object.assign({}, author, move)],
  };
  // A swap is half a move: the same person picks next, on the same clock.
  return 'swap' in move ? logged : { ...rotate(logged, side), turnStartedAt: now };
}

export function finishSingles(session: StarsSession, person: Person, now: number): StarsSession {
  requireSide(session, person);
  const { game } = replayStars(session);
  if (!onlySinglesRemain(game)) throw new Refused({ code: 'runsRemain' });
  const picks = closingPicks(game).map((pick) => ({ auto: 'finish' as const, ...pick }));
  return { ...session, log: [...session.log, ...picks], turnStartedAt: now };
}

export function makeRoll(session: RingSession, person: Person, now: number): RingSession {
  requireMover(session, person, now);
  return recordRoll(session, { by: person.id }, now);
}

export function recordRoll(session: RingSession, author: Author, now: number): RingSession {
  const side = requireTurn(session);
  const die = dieFor(BigInt(session.setup.seed), session.log.length);
  const log = [...session.log, { ...author, die }];
  return { ...rotate(credit(session, side, author), side), log, turnStartedAt: now };
}

function credit<Game extends Session>(session: Game, side: SideIndex, { by }: Author): Game {
  return by === undefined ? session : enlist(session, side, by);
}

export function rollsAutomatically(session: Session, userId: string): boolean {
  return session.sides.some(({ autoRollers }) => autoRollers.includes(userId));
}

/** Flips a person's "roll for me" switch. Turning it on takes an open side, as a roll would. */
export function switchAutoRoll(session: RingSession, person: Person): RingSession {
  const wasOn = rollsAutomatically(session, person.id);
  const hasPlace = (side: SideIndex): boolean => !exclusionFrom(session, side, person);
  const own = sideOfPerson(session, person) ?? [requireTurn(session), ...SIDES].find(hasPlace);
  if (!wasOn && (own === undefined || !hasPlace(own))) throw new Refused({ code: 'notPlaying' });

  return SIDES.reduce(
    (game, side) => {
      const { autoRollers } = game.sides[side];
      if (wasOn) return withSide(game, side, { autoRollers: without(autoRollers, person.id) });
      if (exclusionFrom(game, side, person)) return game;
      return withSide(game, side, { autoRollers: including(autoRollers, person.id) });
    },
    wasOn || own === undefined ? session : enlist(session, own, person.id),
  );
}
