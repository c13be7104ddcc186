import { z } from 'zod';
import type { Place } from '../chat/place.js';
import { LEVELS } from '../games/levels.js';
import type { Game } from './game.js';

export const TABLE_FORMAT = 2;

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
  z.object({ how: z.enum(['expired', 'channelDeleted', 'voided']), side: sideIndex.optional() }),
]);

/** What every table stores, whatever its game. */
export const commonSchema = z.object({
  format: z.literal(TABLE_FORMAT),
  /** The version of its game's rules that the log was played under. */
  rules: z.int(),
  id,
  scopeId: id,
  channelId: id,
  /** Rises with each of the channel's writes, across its tables. */
  revision: z.int(),
  /** Rises whenever the log changes, so that nothing made for one position applies to another. */
  position: z.int(),
  /** The latest interactions that changed the channel's table. */
  recent: ids,
  /** The last table that was played in the channel before this one. */
  previous: id.optional(),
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
  /** It is played where the app is not installed, so it lives on replies alone. */
  isOutside: z.boolean().optional(),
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
  proposal: proposal.optional(),
  /** Set while the bot cannot post in the channel, so that nothing happens there unseen. */
  held: z.boolean(),
  /** While the bot owes the channel a board: how much of the log the channel has seen. */
  unposted: z.int().optional(),
  turnStartedAt: z.number(),
  activeAt: z.number(),
  endedAt: z.number().optional(),
  ending: ending.optional(),
});

export type Owner = Readonly<z.output<typeof owner>>;
export type Side = Readonly<z.output<typeof side>>;
export type Ending = Readonly<z.output<typeof ending>>;
export type Entrant = Readonly<z.output<typeof entrant>>;
export type Proposal = Readonly<z.output<typeof proposal>>;
export type Author = Readonly<z.output<typeof authorSchema>>;

/** One playing of a game, in a channel. Its state is replayed from the set-up and the log. */
export interface Table<Setup = unknown, Move extends object = object, State = unknown>
  extends Place, Readonly<z.output<typeof commonSchema>> {
  readonly game: Game<Setup, Move, State>;
  readonly setup: Setup;
  readonly log: readonly (Move & Author)[];
}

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

/** A person who has asked to be forgotten goes by this and a number. */
export const FORGOTTEN = 'forgotten';

export function isForgotten(userId: string): boolean {
  return userId.startsWith(FORGOTTEN);
}

/** Everyone whose id the table holds. */
export function peopleIn(table: Table): string[] {
  const { sides, log, lobby = [], proposal, practiceUser, startedBy, ending } = table;
  const people = [
    ...sides.flatMap((side) => [
      side.owner.kind === 'user' ? side.owner.id : undefined,
      ...[side.players, side.asking, side.resigning].flat(),
      ...[side.autoMovers, side.gone, side.guests, side.undone].flat(),
    ]),
    ...log.flatMap(({ by, absent }) => [by, absent]),
    ...lobby.map((one) => one.id),
    proposal?.by,
    practiceUser,
    startedBy,
    ending?.how === 'reset' ? ending.by : undefined,
  ];
  return [...new Set(people)].filter(
    (userId): userId is string => userId !== undefined && !isForgotten(userId),
  );
}
