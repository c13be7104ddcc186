import { isOutside } from '../chat/place.js';
import { refusal } from '../chat/refusal.js';
import type { Person } from '../chat/request.js';
import { MINUTE } from '../tasks/clock.js';
import { countdown, roleTag } from '../text/markdown.js';
import type { Action } from './actions.js';
import { hasClock, turnOf } from './clock.js';
import { requireTurn } from './guards.js';
import { autoMoverOf, computerToMove, movesAutomatically } from './seats/automatic.js';
import { hasPlaceOn, playingSide, requirePlayingSide, requireProposal } from './seats/proposals.js';
import { requireVoter } from './seats/resigning.js';
import {
  gatekeepersOf,
  playsFor,
  requireMover,
  requireSide,
  sidesHeldByName,
} from './seats/sides.js';
import { isArranged, isStopped, otherSide, type Table } from './table.js';
import { sideName } from './view/names.js';

// Who may do what. Every command, control and action is checked here, and nowhere else.

/** Someone who is asking, with what their scope's settings say of them. */
export interface Actor {
  readonly person: Person;
  readonly scopeId: string;
  readonly interactionId: string;
  /** Whether the bot could post by itself where they are. */
  readonly canPost: boolean;
  /** They are in a browser, where nobody vouches for their roles. */
  readonly isOnPage?: boolean;
  readonly hostRole?: string;
  /** False keeps `/play` to hosts. */
  readonly challenges?: boolean;
  /** Set by `Tables.vetted`. */
  readonly isBarred?: boolean;
  /** What they are to the event that is in question. An entrant who opened it is an entrant. */
  readonly inEvent?: 'opener' | 'entrant';
}

/** What is done at no table. `isOwn` says that the person began it, or takes part. */
export type Deed =
  | { readonly kind: 'takePart' | 'host' | 'administer' | 'moderate' | 'challenge' | 'directEvent' }
  | { readonly kind: 'stopEvent'; readonly isOwn: boolean };

const ABANDONED_AFTER = 10 * MINUTE;

/** The actions that depend on the settings. The others work even while those cannot be read. */
export const NEEDS_SETTINGS: ReadonlySet<string> = new Set<(Action | Deed)['kind']>([
  ...(['host', 'challenge', 'stopEvent', 'directEvent', 'remove', 'begin', 'reset'] as const),
  ...(['playBothSides', 'inviteComputer', 'pause', 'resume'] as const),
]);

export function isModerator(person: Person): boolean {
  return person.isAdmin || person.isModerator === true;
}

function isHost({ person, hostRole }: Actor): boolean {
  return person.isAdmin || (hostRole !== undefined && person.hasRole(hostRole));
}

function requireHost(actor: Actor): void {
  const { hostRole, scopeId } = actor;
  if (isHost(actor)) return;
  throw hostRole
    ? refusal('refusal.notHostRole', { role: roleTag(hostRole, scopeId) })
    : refusal('refusal.notHost');
}

/** Where everyone is a host, being one gives no say over what is other people's. */
function hasSayOver(actor: Actor, isOwn: boolean): boolean {
  return actor.person.isAdmin || (isHost(actor) && (isOwn || actor.hostRole !== actor.scopeId));
}

/** Whether this person may pause, resume, start or remove from a table as its host. */
export function mayDirect(table: Table, actor: Actor): boolean {
  const { id, isAdmin } = actor.person;
  if (isArranged(table)) return isAdmin;
  return hasSayOver(
    actor,
    table.startedBy === id || table.sides.some((side) => playsFor(side, id)),
  );
}

function requireMayReset(table: Table, actor: Actor, now: number): void {
  const { id, isAdmin } = actor.person;
  // Outside servers there are no hosts, and a game is its players'.
  const isOwn = isOutside(table) && table.sides.some((side) => playsFor(side, id));
  if (table.event) {
    if (actor.inEvent === 'entrant' || table.sides.some((side) => playsFor(side, id)))
      throw refusal('arena.hostIsEntrant');
    if (actor.inEvent === 'opener' && isHost(actor)) return;
  }
  if (isOwn || isAdmin) return;
  if (isOutside(table) || isArranged(table)) throw refusal('refusal.resetChallenge');
  requireHost(actor);
  const [isKept, abandonedAt] = [table.rated || table.isPaused, table.activeAt + ABANDONED_AFTER];
  if (!mayDirect(table, actor) && (isKept || now < abandonedAt))
    throw refusal(isKept ? 'refusal.resetKept' : 'refusal.resetOthers', {
      when: countdown(abandonedAt),
    });
}

function requirePersonMay(actor: Actor, action: Action, table: Table, now: number): unknown {
  const { person } = actor;
  if (table.removed?.includes(person.id) && !NEEDS_SETTINGS.has(action.kind))
    throw refusal('remove.staysOut');
  if (actor.isOnPage && sidesHeldByName(table, person.id).length === 0)
    throw refusal('web.watching');
  switch (action.kind) {
    case 'move':
      return requireMover(table, person, now);
    case 'hint':
      requireMover(table, person, now);
      if (table.rated || table.event) throw refusal('hint.rated');
      return;
    case 'finish':
      return requireSide(table, person);
    case 'resign':
      return requireVoter(table, person);
    case 'undo':
      return requirePlayingSide(table, person);
    case 'join':
    case 'leave':
      // Which seat is theirs to take or leave is a matter of the seats.
      return;
    case 'switchAutoMove':
      if (!actor.canPost && !movesAutomatically(table, person.id))
        throw refusal('refusal.cannotPost');
      return;
    case 'accept':
      if (gatekeepersOf(table, action.side).includes(person.id)) return;
      throw refusal('side.mayNotAccept', { side: sideName(table, action.side) });
    case 'answer': {
      const { by, side } = requireProposal(table, action.number, now);
      if (person.id !== by && hasPlaceOn(table, otherSide(side), person)) return;
      throw refusal('proposal.notYours', { side: sideName(table, otherSide(side)) });
    }
    case 'pause':
    case 'resume':
      if (mayDirect(table, actor)) return;
      if (table.isHostsPause && action.kind === 'resume') throw refusal('pause.isHosts');
      if (playingSide(table, person) !== undefined) return;
      throw refusal('pause.notYours');
    case 'inviteComputer':
      if (playsFor(table.sides[otherSide(action.side)], person.id) || isHost(actor)) return;
      throw refusal('refusal.notPlaying');
    case 'playBothSides':
      return requireHost(actor);
    case 'remove':
    case 'begin':
      requireHost(actor);
      if (!mayDirect(table, actor)) throw refusal('refusal.othersGame');
      return;
    case 'reset':
      return requireMayReset(table, actor, now);
    default:
      throw refusal('refusal.unknownControl');
  }
}

function requireMayDo(actor: Actor, deed: Deed): void {
  switch (deed.kind) {
    case 'takePart':
      return;
    case 'administer':
      if (!actor.person.isAdmin) throw refusal('refusal.notAdmin');
      return;
    case 'moderate':
      if (!isModerator(actor.person)) throw refusal('mod.notModerator');
      return;
    case 'challenge':
      if (actor.challenges === false && !isHost(actor)) throw refusal('challenge.hostsOnly');
      return;
    case 'host':
      return requireHost(actor);
    case 'directEvent':
      requireHost(actor);
      if (actor.inEvent === 'entrant') throw refusal('arena.hostIsEntrant');
      if (!hasSayOver(actor, actor.inEvent === 'opener')) throw refusal('refusal.othersGame');
      return;
    case 'stopEvent':
      requireHost(actor);
      if (!hasSayOver(actor, deed.isOwn)) throw refusal('arena.notYours');
  }
}

/** The bot acts from what it saw a moment ago, which may have changed since. */
function botMay(action: Action, table: Table): boolean {
  if ('turn' in action && action.turn !== turnOf(table)) return false;
  switch (action.kind) {
    case 'computerMove':
      return computerToMove(table) !== undefined;
    case 'autoMove':
      return !isStopped(table) && autoMoverOf(table, requireTurn(table)) !== undefined;
    case 'lapse':
      return hasClock(table);
    default:
      return ['expire', 'withdraw', 'end'].includes(action.kind);
  }
}

/** The one permission check. Throws `Refused`, with the reason. */
export function requireAllowed(actor: Actor, deed: Deed): void;
export function requireAllowed(
  actor: Actor | 'bot',
  action: Action,
  table: Table,
  now: number,
): void;
export function requireAllowed(
  actor: Actor | 'bot',
  what: Action | Deed,
  table?: Table,
  now: number = 0,
): void {
  if (actor === 'bot') {
    if (!table || !botMay(what as Action, table)) throw refusal('refusal.tooLate');
  } else if (actor.isBarred) throw refusal('mod.barred');
  else if (table) requirePersonMay(actor, what as Action, table, now);
  else requireMayDo(actor, what as Deed);
}
