import { z } from 'zod';
import { MAX_SIDE, MIN_SIDE } from '../rules/board.js';
import { CLASSIC_SETUP, newStarsState } from '../rules/game.js';
import { DEFAULT_MODE, MODES } from '../rules/modes.js';
import { analyse, withProvenMargin } from './analyse.js';
import { type Analysis, problemOf } from './problem.js';
import { Meter } from './search/meter.js';

const LONGEST_THINK_MS = 600_000;
const SIDES = `must be ${MIN_SIDE} to ${MAX_SIDE} strings of ${MIN_SIDE} to ${MAX_SIDE} letters and dots`;

const MOST_STARS = MAX_SIDE * MAX_SIDE;
const LEADS = `must be a whole number from -${MOST_STARS} to ${MOST_STARS}`;

const question = z.object(
  {
    rows: z
      .array(
        z
          .string(SIDES)
          .regex(/^[A-Za-z.]+$/, SIDES)
          .min(MIN_SIDE, SIDES)
          .max(MAX_SIDE, SIDES)
          .toUpperCase(),
        SIDES,
      )
      .min(MIN_SIDE, SIDES)
      .max(MAX_SIDE, SIDES)
      .refine(
        (rows) => rows.every((row) => row.length === rows[0]?.length),
        'must all be the same length',
      )
      .refine((rows) => /[A-Z]/.test(rows.join('')), 'must hold a star'),
    seat: z.int('must be 0 to 5').min(0, 'must be 0 to 5').max(5, 'must be 0 to 5'),
    ms: z
      .number('must be a number')
      .min(0, 'must not be negative')
      .max(LONGEST_THINK_MS, `must be at most ${LONGEST_THINK_MS}`)
      .default(100),
    roundsLeft: z.int('must be a whole number').min(1, 'must be 1 or more').nullish(),
    mode: z.enum(MODES, `must be one of ${MODES.join(', ')}`).nullish(),
    lead: z.int(LEADS).min(-MOST_STARS, LEADS).max(MOST_STARS, LEADS).nullish(),
  },
  'must be a JSON object',
);

/** One line of `star-pickers engine` in, and its answer out. */
export function answerLine(line: string): string {
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch {
    return JSON.stringify({ error: 'The line is not JSON' });
  }
  const parsed = question.safeParse(json);
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    return JSON.stringify({ error: `${issue?.path.join('.') || 'The line'} ${issue?.message}` });
  }
  const { rows, seat, ms, roundsLeft, mode, lead } = parsed.data;
  const clock = new Meter('time');
  const deadline = clock.now() + ms;
  const rounds = roundsLeft ?? Infinity;
  const state = newStarsState({ ...CLASSIC_SETUP, rows, rounds, mode: mode ?? DEFAULT_MODE });
  if (state.over) return JSON.stringify({ error: 'rows must hold a touching pair in a duel' });
  const problem = problemOf({ ...state, slot: seat % 3, scores: { sith: lead ?? 0, jedi: 0 } });
  const { chance, ...answer } = analyse(problem, ms, 1, clock);
  if (chance === undefined || !answer.exact) return lineOf(answer);
  // `exact` speaks of `value`, which is harder to prove than who wins.
  const sharpened = withProvenMargin(problem, answer, deadline, clock);
  return lineOf({ ...(sharpened ?? { ...answer, exact: false }), wins: chance === 1 });
}

function lineOf(answer: Analysis & { readonly wins?: boolean }): string {
  return JSON.stringify({ ...answer, value: Math.round(answer.value) });
}
