import { z } from 'zod';
import type { Place } from '../chat/place.js';
import { LEVELS } from '../games/levels.js';
import type { Game } from './game.js';

export const TABLE_FORMAT = 3;

export const SIDES = [0, 1] as const;
export type SideIndex = (typeof SIDES)[number];

export function otherSide(side: SideIndex): SideIndex {
  return side === 0 ? 1 : 0;
}

const id = z.string();
const ids = z.array(id).readonly();
const sideIndex = z.literal(SIDES);

const owner = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('open') }),
  z.object({ kind: z.literal('role'), id }),
  z.object({ kind: z.literal('user'), id }),
  z.object({ kind: z.literal('computer'), level: z.enum(LEVELS) }),
]);

const side = z.object({
  owner,
  name: z.string().optional(),
  /** What its role was called at the start, if that is not the side's usual name. */
  roleName: z.string().optional(),
  /** Everyone who has moved for or joined this side, and so may not play for the other. */
  players: ids,
  /** Those among whom moves rotate, in joining order; `up` is the one whose move is next. */
  joined: ids,
  up: z.int().nonnegative(),
  /** Those who wait for an Accept. */
  asking: ids,
  resigning: ids,
  /** Those who have left the rotation, or been taken out of it, and have not played since. */
  gone: ids.optional(),
  /** Those whom a lobby put here, and who so need not hold the side's role. */
  guests: ids.optional(),
  /** Those who have had a move taken back. They have still moved for the side. */
  undone: ids.optional(),
  /** Those who have asked the bot to make their moves, in a game that offers that. */
  autoMovers: ids.optional(),
  /** How often the side was helped, in a game that offers that. */
  hints: z.int().nonnegative().optional(),
});

/** `by` is the person who moved; `auto` says why the bot made the move. */
export const authorSchema = z.object({
  by: id.optional(),
  auto: z.enum(['clock', 'finish', 'switch', 'computer']).optional(),
  /** Whose move it was, if someone else or the clock made it. */
  absent: id.optional(),
  /** Their place in the rotation, if this move cost them it. */
  droppedFrom: z.int().nonnegative().optional(),
});

/** Someone in a lobby, with the side that their role or name gives them. */
const entrant = z.object({ id, side: sideIndex.optional() });

/** What one side has asked of the other. `number` tells it from every earlier one. */
const proposal = z.object({
  kind: z.enum(['pause', 'undo']),
  number: z.int(),
  by: id,
  side: sideIndex,
  position: z.int(),
  at: z.number(),
});

/** An end that the move log doesn't show. `side` is the one that loses by it. */
const ending = z.discriminatedUnion('how', [
  z.object({ how: z.enum(['resigned', 'forfeited']), side: sideIndex }),
  z.object({ how: z.literal('reset'), by: id, side: sideIndex.optional() }),
  z.object({ how: z.enum(['expired', 'channelDeleted']), side: sideIndex.optional() }),
  z.object({
    how: z.literal('voided'),
    side: z.undefined().optional(),
    /** Left out, its event ran out of time. */
    why: z.enum(['removed', 'unplayed']).optional(),
    /** The side that lapsed or resigned before both had moved. */
    absent: sideIndex.optional(),
  }),
]);

/** Something that a board tells of and the log does not, with when it happened. */
const notice = z.object({
  kind: z.enum([
    ...(['started', 'seated', 'paused', 'unpaused', 'tookBack', 'votedToResign'] as const),
    ...(['joined', 'left', 'removed', 'playsBothSides', 'invitedComputer'] as const),
    'switchedAutoMove',
  ]),
  userId: id,
  side: sideIndex.optional(),
  /** The host who removed them. */
  by: id.optional(),
  revision: z.int(),
  position: z.int(),
});

export const ratingSchema = z.object({
  value: z.number(),
  deviation: z.number(),
  volatility: z.number(),
});
const ratingChange = z.object({ userId: id, before: ratingSchema, after: ratingSchema });

/** What a finished game gives its players. It is fixed before any is paid, so a retry pays the same. */
export const settlementSchema = z.object({
  changes: z.array(ratingChange),
  /** The game is left out of its players' tallies. */
  uncounted: z.boolean().optional(),
  /** Whether every player's record has taken the game in. */
  isPaid: z.boolean(),
  /** Left out, it is the first. */
  season: z.int().optional(),
  /** A moderator has voided the game. It is `done` once every player's record has given it back. */
  voiding: z.enum(['begun', 'done']).optional(),
});

/** What every table stores, whatever its game. */
export const commonSchema = z.object({
  format: z.literal(TABLE_FORMAT),
  /** The version of its game's rules that the log was played under. */
  rules: z.int(),
  id,
  scopeId: id,
  channelId: id,
  /** Rises with each change that its board shows. */
  revision: z.int(),
  /** The revision at which the turn last passed to someone, who is then owed a ping. */
  turnRevision: z.int(),
  /** The latest, oldest first. */
  notices: z.array(notice).readonly(),
  /** Rises whenever the log changes, so that nothing made for one position applies to another. */
  position: z.int(),
  /** The latest interactions that changed the channel's table. */
  recent: ids,
  /** The last table that was played in the channel before this one. */
  previous: id.optional(),
  /** Present in a rematch: the table that its run of rematches began with. */
  original: id.optional(),
  /** Of its public messages. It may be one that only a newer release speaks. */
  language: z.string(),
  sides: z.tuple([side, side]).readonly(),
  startedBy: id.optional(),
  /** How its board is drawn where the scope has chosen no style. */
  style: z.string().optional(),
  /** Present if it began as a challenge: each side's wins over the other in the games just before. */
  series: z.tuple([z.int(), z.int()]).readonly().optional(),
  /** Present if it is one game of a larger event, which allows no pause, take-back or rematch. */
  event: z.object({ channelId: id, lapsesToForfeit: z.int() }).optional(),

  /** Present in a thread that the bot made, for this table or an earlier one. */
  thread: z.enum(['new', 'reused']).optional(),
  /** The host who chose to play both sides. */
  practiceUser: id.optional(),
  /** Given at the start. It can be lost until both sides have moved, and never changes after. */
  rated: z.boolean(),
  /** Set once both sides of a rated game have moved, whatever becomes of those moves. */
  isCommitted: z.boolean().optional(),
  /** Seconds a move; 0 is off. */
  clock: z.int().nonnegative(),
  /** Who is waiting, until a host starts the game. */
  lobby: z.array(entrant).readonly().optional(),
  isPaused: z.boolean().optional(),
  /** The pause is that of a host who is not playing, and only a host lifts it. */
  isHostsPause: z.boolean().optional(),
  /** Those whom a host has removed. They stay out. */
  removed: ids.optional(),
  /** What people have asked of others since the last move. */
  asked: z
    .array(z.object({ by: id, kind: z.enum(['pause', 'undo', 'join']), at: z.number() }))
    .readonly()
    .optional(),
  proposal: proposal.optional(),
  proposalsMade: z.int(),
  turnStartedAt: z.number(),
  /** When the turn before began, in a game with nothing to think about. */
  lastTurnStartedAt: z.number().optional(),
  activeAt: z.number(),
  endedAt: z.number().optional(),
  ending: ending.optional(),
  settlement: settlementSchema.optional(),
  /** Set once all that follows from its end is done, and its result has been shown. */
  isClosed: z.boolean().optional(),
});

export type Owner = Readonly<z.output<typeof owner>>;
export type Side = Readonly<z.output<typeof side>>;
export type Ending = Readonly<z.output<typeof ending>>;
export type Entrant = Readonly<z.output<typeof entrant>>;
export type Proposal = Readonly<z.output<typeof proposal>>;
export type Notice = Readonly<z.output<typeof notice>>;
export type Rating = Readonly<z.output<typeof ratingSchema>>;
export type RatingChange = Readonly<z.output<typeof ratingChange>>;
export type Author = Readonly<z.output<typeof authorSchema>>;

/** One playing of a game, in a channel. Its state is replayed from the set-up and the log. */
export interface Table<Setup = unknown, Move extends object = object, State = unknown>
  extends Place, Readonly<z.output<typeof commonSchema>> {
  readonly game: Game<Setup, Move, State>;
  readonly setup: Setup;
  readonly log: readonly (Move & Author)[];
}

/** What a table is known by. */
export type TableId = Pick<Table, 'scopeId' | 'id'>;

export function withSide<One extends Table>(
  table: One,
  index: SideIndex,
  change: Partial<Side>,
): One {
  const changed = { ...table.sides[index], ...change };
  const [first, second] = table.sides;
  return { ...table, sides: index === 0 ? [changed, second] : [first, changed] };
}

/** Whether a live game waits, in its lobby or in a pause, with no moves and no clock. */
export function isStopped({ lobby, isPaused = false }: Table): boolean {
  return isPaused || lobby !== undefined;
}

/** Whether its players were seated before it began, as by a challenge or an event. */
export function isArranged({ series, event }: Table): boolean {
  return series !== undefined || event !== undefined;
}

export function including(people: readonly string[] = [], userId: string): readonly string[] {
  return people.includes(userId) ? people : [...people, userId];
}

export function without(people: readonly string[] = [], userId: string): readonly string[] {
  return people.filter((other) => other !== userId);
}

/** Everyone whose id the table holds. */
export function peopleIn(table: Table): string[] {
  const { sides, log, lobby = [], proposal, practiceUser, startedBy, ending } = table;
  const people = new Set([proposal?.by, practiceUser, startedBy]);
  if (ending?.how === 'reset') people.add(ending.by);
  for (const userId of table.removed ?? []) people.add(userId);
  for (const { by } of table.asked ?? []) people.add(by);
  for (const { owner, players, asking, resigning, autoMovers, gone, guests, undone } of sides) {
    if (owner.kind === 'user') people.add(owner.id);
    for (const list of [players, asking, resigning, autoMovers, gone, guests, undone])
      for (const userId of list ?? []) people.add(userId);
  }
  for (const { by, absent } of log) people.add(by).add(absent);
  for (const { userId, by } of table.notices) people.add(userId).add(by);
  for (const one of lobby) people.add(one.id);
  return [...people].filter((userId) => userId !== undefined);
}
