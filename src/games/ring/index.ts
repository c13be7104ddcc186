import { message } from '../../chat/message.js';
import { privately, type Reply } from '../../chat/reply.js';
import type { Origin } from '../../chat/request.js';
import { defineControl } from '../../handlers/define.js';
import { defineStart, type GameModule } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { CLOCK_OPTION, computerOption } from '../../handlers/start-options.js';
import { act } from '../../handlers/tables/act.js';
import type { Stamp } from '../../tables/guards.js';
import { say } from '../../text/words.js';
import { RING, secretDice } from './game.js';
import { seedHash } from './rules/dice.js';
import { RING_IDS } from './table.js';

export function rollDie(origin: Origin, services: Services, stamp?: Stamp): Promise<Reply> {
  return act(
    origin,
    services,
    { kind: 'move', choices: [{}] },
    { game: RING, stamp, inPlace: stamp !== undefined },
  );
}

export const ring: GameModule = {
  game: RING,

  start: defineStart({
    description: say('command.start.ring'),
    options: {
      a: { type: 'mentionable', description: say('command.start.a') },
      b: { type: 'mentionable', description: say('command.start.b') },
      seed: { type: 'integer', description: say('command.start.seed') },
      computer: computerOption(RING),
      clock: CLOCK_OPTION,
    },
    plan: async ({ seed }) => ({
      setup: seed === undefined ? secretDice() : { seed: BigInt(seed).toString(), secret: false },
    }),
  }),

  controls: [
    defineControl(RING_IDS.roll, (request, services, [id, position]) =>
      rollDie(request, services, { id, position }),
    ),
    defineControl(RING_IDS.hash, async (_request, _services, [hash]) =>
      privately(message(say('ring.secretSeed', { hash }))),
    ),
    defineControl(RING_IDS.seed, async (_request, _services, [seed]) =>
      privately(message(say('ring.proof', { seed, hash: seedHash(BigInt(seed)) }))),
    ),
    defineControl(RING_IDS.auto, (request, services, [id]) =>
      act(request, services, { kind: 'switchAutoMove' }, { game: RING, stamp: { id } }),
    ),
  ],
};
