import { randomBytes, randomInt } from 'node:crypto';
import { range } from '../games/grid.js';
import { opponentOf } from '../games/stars/pickers.js';
import { Refused } from './refusal.js';
import { isLive } from './replay.js';
import {
  isForgotten,
  type Owner,
  type Place,
  type RingSession,
  RULES_VERSION,
  type Session,
  SESSION_FORMAT,
  type Side,
  type StarsSession,
} from './session.js';

/** Everything that is decided before the first move. */
export type Plan = Pick<Session, 'sides' | 'clock' | 'soloist'> &
  (Pick<StarsSession, 'game' | 'setup'> | Pick<RingSession, 'game' | 'setup'>);

// No i, l, o, 0 or 1, so that an id can be read off a phone and typed.
const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const ID_LENGTH = 8;

export const MAX_NAME_LENGTH = 20;

export function newSide(owner: Owner, name?: string): Side {
  const isGone = owner.kind === 'user' && isForgotten(owner.id);
  return {
    owner: isGone ? { kind: 'open' } : owner,
    name,
    hints: 0,
    players: [],
    joined: [],
    up: 0,
    asking: [],
    resigning: [],
    autoRollers: [],
  };
}

export function secretDice(): RingSession['setup'] {
  return { seed: BigInt(`0x${randomBytes(16).toString('hex')}`).toString(), secret: true };
}

export function requireFreeChannel(current: Session | undefined): void {
  if (current && isLive(current)) throw new Refused({ code: 'gameRunning', session: current });
}

export function newSession({ guildId, channelId }: Place, plan: Plan, now: number): Session {
  return {
    format: SESSION_FORMAT,
    rules: RULES_VERSION,
    id: range(ID_LENGTH)
      .map(() => ID_LETTERS.charAt(randomInt(ID_LETTERS.length)))
      .join(''),
    guildId,
    channelId,
    revision: 0,
    recent: [],
    ...plan,
    log: [],
    paused: false,
    turnStartedAt: now,
    activeAt: now,
  };
}

/** The id of the channel's last finished game that had a move in it. */
export function lastPlayed(session: Session): string | undefined {
  return isLive(session) || session.log.length === 0 ? session.previous : session.id;
}

/** The same set-up, for whoever turns up. A secret seed is never used twice. */
export function planAgain(session: Session): Plan {
  const [first, second] = session.sides;
  const sides = [newSide(first.owner, first.name), newSide(second.owner, second.name)] as const;
  const { clock } = session;
  return session.game === 'stars'
    ? { game: 'stars', setup: session.setup, sides, clock }
    : { game: 'ring', setup: session.setup.secret ? secretDice() : session.setup, sides, clock };
}

/** The same people, with the other side first. In Ring Race A always is, so they trade pawns. */
export function planRematch(session: Session): Plan {
  const regroup = (side: Side): Side => {
    const joined = side.joined.filter((userId) => !isForgotten(userId));
    return { ...newSide(side.owner, side.name), players: joined, joined };
  };
  const [first, second] = [regroup(session.sides[0]), regroup(session.sides[1])];
  const wasAlone = session.sides.every(({ players }) =>
    players.every((one) => one === session.soloist),
  );
  const plan = { ...planAgain(session), soloist: wasAlone ? session.soloist : undefined };
  if (plan.game === 'ring') return { ...plan, sides: [second, first] };
  const setup = { ...plan.setup, first: opponentOf(plan.setup.first) };
  return { ...plan, setup, sides: [first, second] };
}
