import { z } from 'zod';
import { MODES } from '../games/stars/game.js';
import { LEVELS } from '../games/stars/levels.js';
import { DIRECTIONS, TEAMS } from '../games/stars/pickers.js';

export const SESSION_FORMAT = 1;
/** Raise this with any change that would make an old move log replay differently. */
export const RULES_VERSION = 1;

/** Sith or A, then Jedi or B. */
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
  /** Everyone who has moved for or joined this side, and so may not play for the other. */
  players: ids,
  /** Those among whom moves rotate, in joining order; `up` is the one whose move is next. */
  joined: ids,
  up: z.int().nonnegative(),
  /** Those who wait for an Accept. */
  asking: ids,
  resigning: ids,
  autoRollers: ids,
  hints: z.int().nonnegative(),
});

/** `by` is the person who moved; `auto` says why the bot made the move. */
const author = {
  by: id.optional(),
  auto: z.enum(['clock', 'finish', 'switch', 'computer']).optional(),
};

export const starsEntry = z.union([
  z.object({ ...author, y: z.number(), x: z.number(), dir: z.enum(DIRECTIONS) }),
  z.object({ ...author, swap: z.tuple([z.int(), z.int()]).readonly() }),
]);

const ringEntry = z.object({ ...author, die: z.int() });

/** An end that the move log doesn't show. `side` is the one that loses by it. */
const ending = z.discriminatedUnion('how', [
  z.object({ how: z.enum(['resigned', 'forfeited']), side: sideIndex }),
  z.object({ how: z.literal('reset'), by: id, side: sideIndex.optional() }),
  z.object({ how: z.enum(['expired', 'channelDeleted']), side: sideIndex.optional() }),
]);

const common = {
  format: z.literal(SESSION_FORMAT),
  rules: z.literal(RULES_VERSION),
  id,
  guildId: id,
  channelId: id,
  /** Rises with each of the channel's writes, across its games. */
  revision: z.int(),
  /** The latest interactions that changed the channel's game. */
  recent: ids,
  /** The last game that was played in the channel before this one. */
  previous: id.optional(),
  sides: z.tuple([side, side]).readonly(),
  /** The host who chose to play both sides. */
  soloist: id.optional(),
  /** Seconds a move; 0 is off. */
  clock: z.int().nonnegative(),
  /** Set while the bot cannot reach the channel, so that nothing happens there unseen. */
  paused: z.boolean(),
  turnStartedAt: z.number(),
  activeAt: z.number(),
  ending: ending.optional(),
};

const starsSession = z.object({
  ...common,
  game: z.literal('stars'),
  setup: z.object({
    rows: z.array(z.string().regex(/^[A-Z.]+$/)).readonly(),
    isRandom: z.boolean(),
    rounds: z.int().positive(),
    mode: z.enum(MODES),
    first: z.enum(TEAMS),
    lineups: z.object({ sith: z.string(), jedi: z.string() }),
  }),
  log: z.array(starsEntry).readonly(),
});

const ringSession = z.object({
  ...common,
  game: z.literal('ring'),
  setup: z.object({ seed: z.string().regex(/^-?\d+$/), secret: z.boolean() }),
  log: z.array(ringEntry).readonly(),
});

export const sessionShape = z.discriminatedUnion('game', [starsSession, ringSession]);

export type Owner = Readonly<z.output<typeof owner>>;
export type Side = Readonly<z.output<typeof side>>;
export type Ending = Readonly<z.output<typeof ending>>;
export type StarsEntry = Readonly<z.output<typeof starsEntry>>;
export type RingEntry = Readonly<z.output<typeof ringEntry>>;
export type Author = Pick<RingEntry, 'by' | 'auto'>;
export type StarsSession = Readonly<z.output<typeof starsSession>>;
export type RingSession = Readonly<z.output<typeof ringSession>>;
export type Session = StarsSession | RingSession;
export type GameKind = Session['game'];
export type SessionOf<Kind extends GameKind> = Extract<Session, { game: Kind }>;

export interface Place {
  readonly guildId: string;
  readonly channelId: string;
}

export function withSide<Game extends Session>(
  session: Game,
  index: SideIndex,
  change: Partial<Side>,
): Game {
  const changed = { ...session.sides[index], ...change };
  const [first, second] = session.sides;
  return { ...session, sides: index === 0 ? [changed, second] : [first, changed] };
}

export function including(people: readonly string[], userId: string): readonly string[] {
  return people.includes(userId) ? people : [...people, userId];
}

export function without(people: readonly string[], userId: string): readonly string[] {
  return people.filter((other) => other !== userId);
}

/** A person who has asked to be forgotten goes by this and a number. */
export const FORGOTTEN = 'forgotten';

export function isForgotten(userId: string): boolean {
  return userId.startsWith(FORGOTTEN);
}

/** Everyone whose id the game holds. */
export function peopleIn({ sides, log, soloist, ending }: Session): string[] {
  const people = [
    ...sides.flatMap(({ owner, players, asking, resigning, autoRollers }) => [
      owner.kind === 'user' ? owner.id : undefined,
      ...players,
      ...asking,
      ...resigning,
      ...autoRollers,
    ]),
    ...log.map(({ by }) => by),
    soloist,
    ending?.how === 'reset' ? ending.by : undefined,
  ];
  return [...new Set(people)].filter(
    (userId): userId is string => userId !== undefined && !isForgotten(userId),
  );
}
