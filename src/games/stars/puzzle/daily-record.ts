import { z } from 'zod';
import type { RecordKind } from '../../../records/kind.js';
import { without } from '../../../tables/table.js';

/** More are only counted, since no message could name them. */
export const SOLVERS_NAMED = 40;

const solved = z.object({ day: z.int(), count: z.int(), named: z.array(z.string()).readonly() });

const schema = z.object({
  format: z.literal(1),
  /** Who solved the puzzle, on the days that no post has yet told of. */
  solved: z.array(solved).readonly(),
  /** `length` days in a row with a solver, the last of them `day`. */
  streak: z.object({ day: z.int(), length: z.int() }),
  /** For where the settings choose none: the server's, or that of whoever chose the channel. */
  language: z.string().optional(),
  /** The last day with a try, or else the day on which the channel was chosen. */
  triedOn: z.int(),
  /** The last day that has had its post. */
  postedOn: z.int().optional(),
});
export type Daily = Readonly<z.output<typeof schema>>;

/** What a server's daily post tells of. Only a server that has chosen a channel for it has one. */
export const DAILY_RECORD: RecordKind<Daily> = {
  name: 'daily',
  format: 1,
  schema: () => schema,
  export: 'always',
  purge: 'withScope',
  onDamage: 'setAside',
  peopleIn: (daily) => [...new Set(daily.solved.flatMap(({ named }) => named))],
  forget: (daily, userId) => ({
    ...daily,
    solved: daily.solved.map((one) => ({ ...one, named: without(one.named, userId) })),
  }),
  openness: () => 'open',
};

export function newDaily(day: number): Daily {
  return { format: 1, solved: [], streak: { day, length: 0 }, triedOn: day };
}

/** The days in a row with a solver, up to and including `day`. */
export function streakUpTo(day: number, { streak }: Daily): number {
  return streak.day >= day ? Math.max(0, streak.length - (streak.day - day)) : 0;
}

export function withSolver(daily: Daily, day: number, userId: string): Daily {
  const { count = 0, named = [] } = daily.solved.find((one) => one.day === day) ?? {};
  if (named.includes(userId)) return daily;
  const today = { day, count: count + 1, named: [...named, userId].slice(0, SOLVERS_NAMED) };
  return {
    ...daily,
    solved: [...daily.solved.filter((one) => one.day === day - 1), today],
    streak: { day, length: streakUpTo(day - 1, daily) + 1 },
  };
}
