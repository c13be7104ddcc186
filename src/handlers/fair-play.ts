import type { Place } from '../chat/place.js';
import type { Origin } from '../chat/request.js';
import { newTable, type Plan, ratedIfFit } from '../tables/plan.js';
import { hasComputer } from '../tables/stakes.js';
import type { Table } from '../tables/table.js';
import type { Services } from './services.js';

/** Call before giving a table a hint, a review or the computer. */
export async function requireHelpAllowed(table: Table, services: Services): Promise<void> {
  for (const { vetHelp } of services.app.features) await vetHelp?.(table, services);
}

/** The plan as it will be played, or a refusal if the computer may not play it. */
export async function approved(
  plan: Plan,
  origin: Place & Pick<Origin, 'isInstalled'>,
  services: Services,
): Promise<Plan> {
  if (hasComputer(plan)) await requireHelpAllowed(newTable(origin, plan, 0), services);
  return ratedIfFit(plan, origin, services.random);
}
