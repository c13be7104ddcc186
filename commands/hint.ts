import { change } from '../src/app/actions.js';
import { requireKind, requireLive } from '../src/sessions/guards.js';
import { Refused } from '../src/sessions/refusal.js';
import { replayStars } from '../src/sessions/replay.js';
import { withSide } from '../src/sessions/session.js';
import { requireMover } from '../src/sessions/sides.js';
import { isRated } from '../src/sessions/stakes.js';
import { hintMessage } from '../src/views/advice.js';
import { type Command, serverCommand } from './command.js';

const THINKING_MS = 500;

export const hint: Command = {
  definition: serverCommand(
    'hint',
    'Star Pickers: see the best move, privately; not in rated games',
  ).toJSON(),

  async run(request, services) {
    const { workers, rations } = services;
    const { after } = await change(request, services, (current, now) => {
      const session = requireKind(requireLive(current), 'stars');
      const side = requireMover(session, request.member, now);
      if (isRated(session)) throw new Refused({ code: 'ratedGame' });
      rations.take(request.member.id);
      return withSide(session, side, { hints: session.sides[side].hints + 1 });
    });
    const session = requireKind(after, 'stars');
    const ms = THINKING_MS / (1 + workers.waiting);
    const analysis = await workers.run('bestPlay', {
      setup: session.setup,
      moves: session.log,
      ms,
    });
    return { private: hintMessage(replayStars(session).game, analysis) };
  },
};
