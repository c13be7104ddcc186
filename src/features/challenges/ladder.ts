import type { Origin } from '../../chat/request.js';
import { type Level, LEVELS } from '../../games/levels.js';
import type { Services } from '../../handlers/services.js';
import { newSide, type Plan } from '../../tables/plan.js';
import { DEFAULT_LEVEL } from '../../tables/seats/automatic.js';
import { resultOf } from '../../tables/state.js';
import { otherSide, type Side, type Table } from '../../tables/table.js';

// The computer's levels, climbed one win at a time.

function levelAbove(level: Level): Level | undefined {
  return LEVELS[LEVELS.indexOf(level) + 1];
}

/** One above the highest that this person has beaten. */
export async function firstLevelFor(
  { scopeId, person }: Origin,
  { ratings }: Services,
): Promise<Level> {
  const beaten = await ratings.highestBeaten(scopeId, person.id);
  return beaten ? (levelAbove(beaten) ?? beaten) : DEFAULT_LEVEL;
}

/** The level above the one that lost this game, if the computer lost and has a higher one. */
export function levelAfter(table: Table): Level | undefined {
  const winner = resultOf(table);
  if (typeof winner !== 'number' || !table.game.takesSkill) return undefined;
  const { owner } = table.sides[otherSide(winner)];
  return owner.kind === 'computer' ? levelAbove(owner.level) : undefined;
}

/** A rematch with the computer at another level, which begins a new series. */
export function againstLevel(plan: Plan, level: Level): Plan {
  const raised = (side: Side): Side =>
    side.owner.kind === 'computer' ? newSide({ kind: 'computer', level }) : side;
  return { ...plan, sides: [raised(plan.sides[0]), raised(plan.sides[1])], series: [0, 0] };
}
