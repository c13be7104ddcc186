import { message, type Reply } from '../../chat/message.js';
import { refusal } from '../../chat/refusal.js';
import { canPost, type Origin } from '../../chat/request.js';
import { seedHash } from './rules/dice.js';
import { changeAndShow, move, moveByTap } from '../../handlers/act.js';
import { defineCommand, defineControl } from '../../handlers/define.js';
import { defineStart, type GameModule } from '../../handlers/feature.js';
import type { Services } from '../../handlers/services.js';
import { CLOCK_OPTION, computerOption } from '../../handlers/start-options.js';
import { movesAutomatically, switchAutoMove } from '../../tables/seats/automatic.js';
import { requirePlaying, type Stamp } from '../../tables/guards.js';
import { recordMove } from '../../tables/moves.js';
import { requireMover } from '../../tables/seats/sides.js';
import { say } from '../../text/words.js';
import { nextRoll, RING, secretDice } from './game.js';
import { RING_IDS, type RingTable } from './table.js';

function roll(origin: Origin, services: Services, stamp?: Stamp): Promise<Reply> {
  const { person } = origin;
  const play = (table: RingTable, now: number): RingTable => {
    requireMover(table, person, now);
    return recordMove(table, nextRoll(table), { by: person.id }, now);
  };
  return stamp
    ? moveByTap(origin, services, RING, play, stamp)
    : move(origin, services, RING, play);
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

  commands: [
    defineCommand({
      name: 'roll',
      description: say('command.roll'),
      run: (request, services) => roll(request, services),
    }),
  ],

  controls: [
    defineControl(RING_IDS.roll, (request, services, [id, position]) =>
      roll(request, services, { id, position }),
    ),
    defineControl(RING_IDS.hash, async (_request, _services, [hash]) => ({
      private: message(say('ring.secretSeed', { hash })),
    })),
    defineControl(RING_IDS.seed, async (_request, _services, [seed]) => ({
      private: message(say('ring.proof', { seed, hash: seedHash(BigInt(seed)) })),
    })),
    defineControl(RING_IDS.auto, (request, services, [id]) =>
      changeAndShow(request, services, (current) => {
        const switched = switchAutoMove(requirePlaying(RING, current, { id }), request.person);
        if (movesAutomatically(switched.table, request.person.id) && !canPost(request))
          throw refusal('refusal.cannotPost');
        return switched;
      }),
    ),
  ],
};
