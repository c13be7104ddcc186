import { createHash } from 'node:crypto';
import type { Place } from '../chat/place.js';
import type { Origin } from '../chat/request.js';
import { range } from '../games/grid.js';
import type { Random } from '../games/random.js';
import { isForgotten } from '../records/kind.js';
import { isBetweenPeople } from './stakes.js';
import { isLive } from './state.js';
import { type Owner, type Side, type Table, TABLE_FORMAT } from './table.js';

/** Everything that is decided before the first move. */
export type Plan<Setup = unknown, Move extends object = object, State = unknown> = Pick<
  Table<Setup, Move, State>,
  | 'game'
  | 'setup'
  | 'sides'
  | 'clock'
  | 'language'
  | 'practiceUser'
  | 'startedBy'
  | 'style'
  | 'series'
  | 'event'
  | 'lobby'
  | 'thread'
> & {
  readonly id: string;
  /** Only `ratedIfFit` gives this. */
  readonly rated?: true;
};

// No i, l, o, 0 or 1, so that an id can be read off a phone and typed.
const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const ID_LENGTH = 8;

/** The same seed gives the same id, so that a request that comes twice makes one thing. */
export function newId(seed: string): string {
  const bytes = createHash('sha256').update(seed).digest();
  return range(ID_LENGTH)
    .map((index) => ID_LETTERS.charAt(bytes.readUInt32BE(4 * index) % ID_LETTERS.length))
    .join('');
}

export function newSide(owner: Owner, name?: string, roleName?: string): Side {
  const isGone = owner.kind === 'user' && isForgotten(owner.id);
  return {
    owner: isGone ? { kind: 'open' } : owner,
    name,
    roleName,
    players: [],
    joined: [],
    up: 0,
    asking: [],
    resigning: [],
  };
}

/** A side for one person, who has agreed to play. */
export function seated(userId: string): Side {
  return { ...newSide({ kind: 'user', id: userId }), players: [userId] };
}

export function newTable<Setup, Move extends object, State>(
  { scopeId, channelId }: Place,
  plan: Plan<Setup, Move, State>,
  now: number,
): Table<Setup, Move, State> {
  const { startedBy: userId, lobby } = plan;
  return {
    format: TABLE_FORMAT,
    rules: plan.game.rulesVersion,
    scopeId,
    channelId,
    revision: 1,
    turnRevision: 1,
    position: 0,
    proposalsMade: 0,
    notices: userId && !lobby ? [{ kind: 'started', userId, revision: 1, position: 0 }] : [],
    recent: [],
    ...plan,
    rated: plan.rated ?? false,
    log: [],
    turnStartedAt: now,
    activeAt: now,
  };
}

/** Rates a plan that may be rated. Nobody has seen its set-up, since that is drawn here. */
export function ratedIfFit(
  plan: Plan,
  { isInstalled }: Pick<Origin, 'isInstalled'>,
  random: Random,
): Plan {
  const { game, setup } = plan;
  return isInstalled && game.isRatable?.(setup) && isBetweenPeople(plan)
    ? { ...plan, rated: true, setup: game.unseen?.(setup, random) ?? setup }
    : plan;
}

/** The id of the channel's last finished table that had a move in it. */
export function lastPlayed(table: Table): string | undefined {
  return isLive(table) || table.log.length === 0 ? table.previous : table.id;
}

/** The same set-up, for whoever turns up. */
export function planAgain(table: Table, id: string): Plan {
  const afresh = ({ owner, name, roleName }: Side): Side => newSide(owner, name, roleName);
  const sides = [afresh(table.sides[0]), afresh(table.sides[1])] as const;
  const { game, setup, clock, language } = table;
  const lobby = table.lobby || table.sides.some(({ guests }) => guests) ? [] : undefined;
  return { id, game, setup: game.again?.(setup) ?? setup, sides, clock, language, lobby };
}

/** The same people, with the other side first. */
export function planRematch(table: Table, id: string): Plan {
  const regroup = (side: Side): Side => {
    const joined = side.joined.filter((userId) => !isForgotten(userId));
    const guests = side.guests?.filter((userId) => joined.includes(userId));
    return { ...newSide(side.owner, side.name, side.roleName), players: joined, joined, guests };
  };
  const [first, second] = [regroup(table.sides[0]), regroup(table.sides[1])];
  const wasAlone = table.sides.every(({ players }) =>
    players.every((one) => one === table.practiceUser),
  );
  const practiceUser = wasAlone ? table.practiceUser : undefined;
  const plan = { ...planAgain(table, id), lobby: undefined, practiceUser };
  const setup = table.game.otherSideFirst?.(plan.setup);
  return setup ? { ...plan, setup, sides: [first, second] } : { ...plan, sides: [second, first] };
}
