import { z } from 'zod';
import { DIRECTIONS } from '../games/stars/pickers.js';
import { SIDES } from '../sessions/session.js';

export const HELP_PAGES = ['stars', 'ring', 'commands', 'computer'] as const;
export type HelpPage = (typeof HELP_PAGES)[number];

const LADDERS = ['ratings', 'streaks'] as const;
export type Ladder = (typeof LADDERS)[number];

const game = z.string();
const number = z.coerce.number();
const moves = number;
const side = number.pipe(z.literal(SIDES));
const dir = z.enum(DIRECTIONS);

/**
 * What each control carries in its id, which is all that it needs to work after a restart.
 * Posted messages outlive releases: add controls, but never change or remove one.
 */
const CONTROL_ARGUMENTS = {
  row: z.tuple([game]),
  pick: z.tuple([game, moves, number, dir]),
  miss: z.tuple([game, moves, number, number, dir]),
  preview: z.tuple([game]),
  swap: z.tuple([game, moves, number, number]),
  finish: z.tuple([game, moves]),
  roll: z.tuple([game, moves]),
  auto: z.tuple([game]),
  join: z.tuple([game, side]),
  accept: z.tuple([game, side, z.string()]),
  both: z.tuple([game, side]),
  rematch: z.tuple([game]),
  again: z.tuple([game]),
  computer: z.tuple([game, side]),
  puzzleRow: z.tuple([game]),
  puzzlePick: z.tuple([game, moves, number, dir]),
  puzzlePreview: z.tuple([game]),
  puzzleSwap: z.tuple([game, moves, number, number]),
  review: z.tuple([game]),
  replay: z.tuple([game]),
  step: z.tuple([game, moves, number]),
  file: z.tuple([game]),
  ladder: z.tuple([z.enum(LADDERS), number.pipe(z.int().nonnegative())]),
  forget: z.tuple([z.string()]),
  help: z.tuple([z.enum(HELP_PAGES)]),
};

export type ControlName = keyof typeof CONTROL_ARGUMENTS;
export type ControlArguments = {
  [Name in ControlName]: z.output<(typeof CONTROL_ARGUMENTS)[Name]>;
};

export interface ParsedControl<Name extends ControlName = ControlName> {
  readonly name: Name;
  readonly args: ControlArguments[Name];
}

export function controlId<Name extends ControlName>(
  name: Name,
  ...args: ControlArguments[Name]
): string {
  return [name, ...args].join(':');
}

export function parseControlId(id: string): ParsedControl | undefined {
  const [word = '', ...parts] = id.split(':');
  if (!Object.hasOwn(CONTROL_ARGUMENTS, word)) return undefined;
  const name = word as ControlName;
  const parsed = CONTROL_ARGUMENTS[name].safeParse(parts);
  return parsed.success ? { name, args: parsed.data } : undefined;
}
