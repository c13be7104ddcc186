import { markdownOf } from '../../chat/layout.js';
import { fixed, type Surface } from '../../delivery/surface.js';
import type { Services } from '../../handlers/services.js';
import { unlessUnreadable } from '../../store/storage.js';
import { newId } from '../../tables/plan.js';
import { DAY, MINUTE, SECOND } from '../../tasks/clock.js';
import { ENGLISH } from '../../text/languages.js';
import { closeDeleted, playRound } from './director.js';
import { type Arena, ARENA_RECORD, changeArena } from './record.js';
import { awardTitle } from './scoring.js';
import { finalMessage, standingsMessage, stoppedMessage } from './view.js';

const ROUND_EVERY = 4 * SECOND;
const EDIT_EVERY = 5 * SECOND;
/** An edit is the only way to find out that the message has been deleted. */
const REFRESH_EVERY = MINUTE;

/** What an arena shows: its standings, who stopped it, and its final table. */
export function arenaSurface(services: Services): Surface<Arena> {
  return {
    kind: ARENA_RECORD,

    async wants(arena, { now, shown: { standings: last }, actedAt }) {
      if (arena.stage === 'over') return undefined;
      const isRunning = arena.stage === 'running';
      const standings = standingsMessage(arena, now);
      const age = Math.abs(now - (last?.at ?? -Infinity));
      return {
        place: arena,
        mark: arena.id,
        messages: [
          arena.stopped && fixed('stopped', () => stoppedMessage(arena)),
          {
            name: 'standings',
            // A hash, since the text names people.
            version: newId(markdownOf(standings.blocks, ENGLISH)),
            draw: () => ({ message: standings }),
            isStale: isRunning && age >= REFRESH_EVERY,
            notBefore: now + EDIT_EVERY - age,
            how: isRunning ? undefined : 'editOnly',
            knownId: arena.messageId,
          },
          !isRunning && fixed('final', () => finalMessage(arena)),
        ],
        alarm: isRunning
          ? { at: actedAt + ROUND_EVERY, act: () => playRound(arena, services) }
          : undefined,
        triesBlockedEvery: MINUTE,
        close:
          !isRunning &&
          (async () => {
            await awardTitle(arena, services).catch(unlessUnreadable);
            await changeArena(arena, services, (latest) => ({ ...latest, stage: 'over' }));
          }),
        givesUpAt: arena.endsAt + DAY,
        onChannelGone: () => closeDeleted(arena, services),
      };
    },
  };
}
