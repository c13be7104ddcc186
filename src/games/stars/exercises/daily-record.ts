import { z } from 'zod';
import type { RecordKind } from '../../../records/kind.js';
import { without } from '../../../tables/table.js';

/** More are only counted, since no message could name them. */
export const SOLVERS_NAMED = 40;

const solved = z.object({
  day: z.int(),
  count: z.int(),
  named: z.array(z.string()).readonly(),
  /** By the id of each of those. In format 1 everybody had one. */
  tries: z.record(z.string(), z.int()).default({}),
});

export interface Solver {
  readonly userId: string;
  readonly tries: number;
}

/** `length` days in a row with a solver, the last of them `day`. */
const streak = z.object({ day: z.int(), length: z.int() });
type Streak = z.output<typeof streak>;

const schema = z.object({
  format: z.literal([1, 2]).transform((): 2 => 2),
  /** Who solved the puzzle, on the days that a post may yet tell of. */
  solved: z.array(solved).readonly(),
  streak,
  /** The streak before the last day's first solve, which a late solve may join to it. */
  earlierStreak: streak.optional(),
  /** For where the settings choose none: the server's, or that of whoever chose the channel. */
  language: z.string().optional(),
  /** The last day with a try, or else the day on which the channel was chosen. */
  triedOn: z.int(),
  /** The last day that has had its post. */
  postedOn: z.int().optional(),
  /** That post and how many solvers it first told of, for as long as late ones may be added. */
  post: z.object({ channelId: z.string(), id: z.string(), count: z.int() }).optional(),
});
export type Daily = Readonly<z.output<typeof schema>>;

/** What a server's daily post tells of. Only a server that has chosen a channel for it has one. */
export const DAILY_RECORD: RecordKind<Daily> = {
  name: 'daily',
  format: 2,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  onDamage: 'setAside',
  peopleIn: (daily) => [...new Set(daily.solved.flatMap(({ named }) => named))],
  forget: (daily, userId) => ({
    ...daily,
    solved: daily.solved.map((one) => ({
      ...one,
      named: without(one.named, userId),
      tries: Object.fromEntries(Object.entries(one.tries).filter(([id]) => id !== userId)),
    })),
  }),
  openness: () => 'open',
};

export function newDaily(day: number): Daily {
  return { format: 2, solved: [], streak: { day, length: 0 }, triedOn: day };
}

/** The days in a row with a solver, up to and including `day`. */
export function streakUpTo(day: number, { day: last, length }: Streak): number {
  return last >= day ? Math.max(0, length - (last - day)) : 0;
}

export function solversOn(day: number, daily: Daily): z.output<typeof solved> {
  return daily.solved.find((one) => one.day === day) ?? { day, count: 0, named: [], tries: {} };
}

function withStreakOn(day: number, daily: Daily): Daily {
  const { streak: last, earlierStreak = last } = daily;
  if (streakUpTo(day, last) > 0) return daily;
  if (last.day <= day || last.length === 0)
    return {
      ...daily,
      streak: { day, length: streakUpTo(day - 1, last) + 1 },
      earlierStreak: last,
    };
  const length = streakUpTo(day - 1, earlierStreak) + 1 + last.length;
  return { ...daily, streak: { ...last, length } };
}

export function withSolver(daily: Daily, day: number, solver: Solver): Daily {
  const { count, named, tries } = solversOn(day, daily);
  if (named.includes(solver.userId)) return daily;
  const added = named.length < SOLVERS_NAMED && {
    named: [...named, solver.userId],
    tries: { ...tries, [solver.userId]: solver.tries },
  };
  return {
    ...withStreakOn(day, daily),
    solved: [
      ...daily.solved.filter((one) => Math.abs(one.day - day) === 1),
      { day, count: count + 1, named, tries, ...added },
    ],
  };
}
