import type { Place } from '../chat/place.js';
import { refusal } from '../chat/refusal.js';
import type { Origin } from '../chat/request.js';
import { type Plan, ratedIfFit } from '../tables/plan.js';
import type { Side } from '../tables/table.js';
import { personName } from '../tables/view/names.js';
import { SECOND } from '../tasks/clock.js';
import { countdown } from '../text/markdown.js';
import type { Services } from './services.js';

/** Under load `expert` gets slower and never weaker, so the games that it has must not be crowded. */
function requireTimeToThink({ game, sides }: Plan, { workers, clock }: Services): void {
  const wait = workers.overload;
  const hasExpert = sides.some(
    ({ owner }) => owner.kind === 'computer' && owner.level === 'expert',
  );
  if (wait && hasExpert && game.takesSkill)
    throw refusal('refusal.expertBusy', {
      seconds: Math.ceil(wait / SECOND),
      when: countdown(clock.now() + wait),
    });
}

/** The plan as it will be played: rated if it is fit to be, and without anyone who is barred. */
export async function approved(
  plan: Plan,
  origin: Place & Pick<Origin, 'isInstalled'>,
  services: Services,
): Promise<Plan> {
  const { bars, random } = services;
  requireTimeToThink(plan, services);
  const cleared = async (side: Side): Promise<Side> => {
    const { owner, joined } = side;
    if (owner.kind === 'user' && (await bars.has(origin.scopeId, owner.id)))
      throw refusal('mod.playerBarred', { person: personName(owner.id) });
    const isBarred = await Promise.all(joined.map((userId) => bars.has(origin.scopeId, userId)));
    const staying = joined.filter((_, index) => !isBarred[index]);
    return isBarred.includes(true) ? { ...side, players: staying, joined: staying } : side;
  };
  const sides = [await cleared(plan.sides[0]), await cleared(plan.sides[1])] as const;
  return ratedIfFit({ ...plan, sides }, origin, random);
}
