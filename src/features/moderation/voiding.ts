import { setImmediate } from 'node:timers/promises';
import { z } from 'zod';
import { type Surface, unseen } from '../../delivery/surface.js';
import type { Services } from '../../handlers/services.js';
import { addressOf, type RecordKind } from '../../records/kind.js';
import { SECOND } from '../../tasks/clock.js';
import { compact } from '../../text/words.js';
import { takeBackPoint } from '../arena/scoring.js';
import { tablesWith } from '../history/find.js';
import { changePlayer, withSeason } from '../ratings/player.js';
import { currentSeason } from '../ratings/seasons.js';
import { recountPlace, takeBack } from '../ratings/take-back.js';
import { opponentsIn } from '../ratings/tally.js';

const TRY_AGAIN_AFTER = 15 * SECOND;

const schema = z.object({
  format: z.literal(1),
  at: z.number(),
  gameIds: z.array(z.string()).readonly(),
  /** Of a refund: who loses their titles, and of which season. */
  titles: z.object({ userId: z.string(), season: z.int() }).optional(),
});

export type Voiding = Readonly<z.output<typeof schema>>;

/** Games that a moderator has voided, until all that they gave has been taken back. */
export const VOIDING_RECORD: RecordKind<Voiding> = {
  name: 'voiding',
  format: 1,
  schema: () => schema,
  onDamage: 'setAside',
  export: 'always',
  purge: 'withScope',
  peopleIn: ({ titles }) => compact([titles?.userId]),
  openness: () => 'open',
};

/** Takes the games back one at a time, so that others' results come in between. It can be repeated. */
export function finishVoiding(key: string, services: Services): Promise<void> {
  const { records, tables, indexing } = services;
  const [scopeId = ''] = key.split(':');
  return records.queue.run(addressOf(VOIDING_RECORD, key), async () => {
    const voiding = await records.of(VOIDING_RECORD).get(key);
    if (!voiding) return;
    await indexing.ofAll();
    const current = await currentSeason(scopeId, records);
    /** For each person whose rating has moved, the opponents in their void games. */
    const lost = new Map<string, Set<string>>();
    for (const id of voiding.gameIds) {
      await setImmediate();
      const [ended] = await tablesWith([id], scopeId, services);
      if (ended) await tables.settle(ended);
      const table = ended && (await takeBack(ended, services));
      if (!table) continue;
      await takeBackPoint(table, services);
      const { changes = [], season = 1 } = table.settlement ?? {};
      for (const { userId } of season === current ? changes : [])
        lost.set(userId, new Set([...(lost.get(userId) ?? []), ...opponentsIn(table, userId)]));
    }
    for (const [userId, opponents] of lost)
      await recountPlace(scopeId, current, userId, [...opponents], services);
    const { titles } = voiding;
    if (titles)
      await changePlayer(
        scopeId,
        titles.userId,
        services,
        (player) => player && withSeason(player, titles.season, { titles: undefined }),
      );
    await records.of(VOIDING_RECORD).update(key, () => undefined);
  });
}

export function voidingSurface(services: Services): Surface<Voiding> {
  return {
    kind: VOIDING_RECORD,
    wants: async ({ at }, { key, actedAt }) =>
      unseen(key, {
        at: Math.max(at, actedAt) + TRY_AGAIN_AFTER,
        act: () => finishVoiding(key, services),
      }),
  };
}
