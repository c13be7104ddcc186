import { z } from 'zod';
import type { Step } from '../../tables/game.js';
import type { SideIndex, Table } from '../../tables/table.js';
import type { StarsMove, StarsState } from './rules/game.js';
import { MODES } from './rules/modes.js';
import { DIRECTIONS, TEAMS, type Team } from './rules/pickers.js';

export const setupSchema = z.object({
  rows: z.array(z.string().regex(/^[A-Z.]+$/)).readonly(),
  isRandom: z.boolean(),
  rounds: z.int().positive(),
  mode: z.enum(MODES),
  first: z.enum(TEAMS),
  lineups: z.object({ sith: z.string(), jedi: z.string() }),
});

export const moveSchema = z.union([
  z.object({ y: z.number(), x: z.number(), dir: z.enum(DIRECTIONS) }),
  z.object({ swap: z.tuple([z.int(), z.int()]).readonly() }),
]);

export type Setup = Readonly<z.output<typeof setupSchema>>;
export type StarsTable = Table<Setup, StarsMove, StarsState>;
export type StarsStep = Step<StarsMove, StarsState>;

export function sideOfTeam(team: Team): SideIndex {
  return team === 'sith' ? 0 : 1;
}

export function starsTaken({ before, after }: StarsStep): number {
  return after.scores[before.team] - before.scores[before.team];
}
