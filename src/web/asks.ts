import { z } from 'zod';
import type { GivenOptions } from '../chat/options.js';
import type { Origin, Request } from '../chat/request.js';
import { LEVELS } from '../games/levels.js';
import { RING } from '../games/ring/game.js';
import { EXERCISE_IDS } from '../games/stars/exercises/control-ids.js';
import { STARS } from '../games/stars/game.js';
import { MAX_SIDE } from '../games/stars/rules/board.js';
import { CHALLENGE_MODE } from '../games/stars/rules/modes.js';
import { DIRECTIONS } from '../games/stars/rules/pickers.js';
import { playValue, STARS_IDS } from '../games/stars/view/control-ids.js';
import type { Ask, FromPage, View } from './protocol.js';

// What a page asks for, as the commands and controls that chat has for the same things.

const index = z.int().min(-1).max(MAX_SIDE);
const number = z.int();

const fromPage: z.ZodType<FromPage> = z.discriminatedUnion('kind', [
  z.object({ number, kind: z.literal('here'), isInView: z.boolean() }),
  z.object({
    number,
    kind: z.literal('move'),
    id: z.string().regex(/^\w+$/),
    position: z.int(),
    swap: z.tuple([index, index]).optional(),
    pick: z.object({ y: index, x: index, dir: z.enum(DIRECTIONS) }),
  }),
  z.object({ number, kind: z.literal('press'), key: z.string() }),
  z.object({
    number,
    kind: z.literal('go'),
    subject: z
      .string()
      .regex(/^[\w/]+$/)
      .optional(),
  }),
  z.object({
    number,
    kind: z.literal('begin'),
    what: z.enum(['computer', 'twoPlayers', 'puzzle', 'learn', 'ring']),
    level: z.enum(LEVELS).optional(),
  }),
]);

/** Undefined for anything that no page sends. */
export function parseAsk(text: string): FromPage | undefined {
  try {
    return fromPage.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function commandFor({ what, level }: Extract<Ask, { kind: 'begin' }>): {
  name: string;
  options: GivenOptions;
} {
  switch (what) {
    case 'computer':
      return { name: 'play', options: level ? { level } : {} };
    case 'ring':
      return { name: 'play', options: { game: RING.name } };
    case 'twoPlayers':
      return { name: `start ${STARS.name}`, options: { mode: CHALLENGE_MODE } };
    case 'puzzle':
    case 'learn':
      return { name: what, options: {} };
  }
}

/** Undefined if the page does not offer that, or no longer does. `offered` gives a control's id by its key. */
export function requestFor(
  ask: Ask,
  origin: Origin,
  view: View | undefined,
  offered: (key: string) => string | undefined,
): Request | undefined {
  const control = (controlId: string | undefined): Request | undefined =>
    controlId === undefined ? undefined : { ...origin, kind: 'control', controlId, values: [] };
  if (ask.kind === 'press') return control(offered(ask.key));
  if (ask.kind === 'begin' && view?.kind === 'home')
    return { ...origin, kind: 'command', ...commandFor(ask) };
  if (ask.kind !== 'move' || view?.kind !== 'board' || view.id !== ask.id) return undefined;
  // The page has asked about a losing pick itself.
  const makeId = view.isExercise ? EXERCISE_IDS.number : STARS_IDS.anyway;
  return control(makeId(ask.id, ask.position, playValue(ask.pick, ask.swap && { swap: ask.swap })));
}
