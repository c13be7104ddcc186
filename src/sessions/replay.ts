import { unwrap } from '../games/result.js';
import { NEW_RING_GAME, playRoll, type RingGame } from '../games/ring/game.js';
import { leaderOf, newStarsGame, playMove, type StarsGame } from '../games/stars/game.js';
import type { Team } from '../games/stars/pickers.js';
import {
  otherSide,
  type RingEntry,
  type RingSession,
  type Session,
  type SideIndex,
  SIDES,
  type StarsEntry,
  type StarsSession,
} from './session.js';

export interface Step<Game, Entry> {
  readonly side: SideIndex;
  readonly entry: Entry;
  readonly before: Game;
  readonly after: Game;
}

export interface Replay<Game, Entry> {
  readonly steps: readonly Step<Game, Entry>[];
  readonly game: Game;
}

export type StarsStep = Step<StarsGame, StarsEntry>;
export type RingStep = Step<RingGame, RingEntry>;

// By a log's last entry, or an empty log itself. Neither is ever shared between games and logs only
// grow, so a longer log carries on from the replay of a shorter one.
const starsReplays = new WeakMap<object, Replay<StarsGame, StarsEntry>>();
const ringReplays = new WeakMap<object, Replay<RingGame, RingEntry>>();

export function sideOfTeam(team: Team): SideIndex {
  return team === 'sith' ? 0 : 1;
}

function sideInRing(game: RingGame): SideIndex {
  return game.toMove === 'A' ? 0 : 1;
}

function replay<Game, Entry extends object>(
  known: WeakMap<object, Replay<Game, Entry>>,
  log: readonly Entry[],
  start: () => Game,
  play: (game: Game, entry: Entry) => Game,
  sideToMove: (game: Game) => SideIndex,
): Replay<Game, Entry> {
  const resumeAt = log.findLast((entry) => known.has(entry)) ?? log;
  const earlier = known.get(resumeAt);
  if (earlier?.steps.length === log.length) return earlier;
  let game = earlier?.game ?? start();
  const steps = [...(earlier?.steps ?? [])];
  for (const entry of log.slice(steps.length)) {
    const before = game;
    game = play(before, entry);
    steps.push({ side: sideToMove(before), entry, before, after: game });
  }
  const [outdated, result] = [log.at(-3), { steps, game }];
  known.set(log.at(-1) ?? log, result);
  // Only the newest two positions are asked for again.
  if (outdated) known.delete(outdated);
  return result;
}

export function replayStars({ setup, log }: StarsSession): Replay<StarsGame, StarsEntry> {
  return replay(
    starsReplays,
    log,
    () => newStarsGame(setup),
    (game, entry) => unwrap(playMove(game, entry)),
    (game) => sideOfTeam(game.team),
  );
}

export function replayRing({ log }: RingSession): Replay<RingGame, RingEntry> {
  const roll = (game: RingGame, { die }: RingEntry): RingGame => unwrap(playRoll(game, die));
  return replay(ringReplays, log, () => NEW_RING_GAME, roll, sideInRing);
}

export function stepsOf(session: Session): readonly (StarsStep | RingStep)[] {
  return session.game === 'stars' ? replayStars(session).steps : replayRing(session).steps;
}

/** Undefined once the game is over, however it ended. */
export function sideToMove(session: Session): SideIndex | undefined {
  if (session.ending) return undefined;
  if (session.game === 'stars') {
    const { game } = replayStars(session);
    return game.over ? undefined : sideOfTeam(game.team);
  }
  const { game } = replayRing(session);
  return game.outcome ? undefined : sideInRing(game);
}

export function isLive(session: Session): boolean {
  return sideToMove(session) !== undefined;
}

/** Undefined while the game is live, and if it was abandoned. */
export function resultOf(session: Session): SideIndex | 'draw' | undefined {
  const { ending } = session;
  if (ending) return ending.side === undefined ? undefined : otherSide(ending.side);
  if (isLive(session)) return undefined;
  if (session.game === 'stars') {
    const leader = leaderOf(replayStars(session).game);
    return leader ? sideOfTeam(leader) : 'draw';
  }
  const { outcome } = replayRing(session).game;
  return outcome === 'A' ? 0 : outcome === 'B' ? 1 : 'draw';
}

export function starsTaken({ before, after }: StarsStep): number {
  return after.scores[before.team] - before.scores[before.team];
}

/** Who made each of the moves that people made for a side. */
export function authorsOf(session: Session, side: SideIndex): string[] {
  return stepsOf(session).flatMap((step) => (step.side === side && step.entry.by) || []);
}

/** The people who have moved for a side, in the order of their first moves. */
export function moversOf(session: Session, side: SideIndex): string[] {
  return [...new Set(authorsOf(session, side))];
}

export function sideMovedFor(session: Session, userId: string): SideIndex | undefined {
  return SIDES.find((side) => authorsOf(session, side).includes(userId));
}

/** How many of a side's latest moves in a row the clock has made. */
export function lapsesOf(session: Session, side: SideIndex): number {
  const own = stepsOf(session).filter((step) => step.side === side);
  return own.length - 1 - own.findLastIndex(({ entry }) => entry.auto !== 'clock');
}
