import { announce, change, move } from '../app/actions.js';
import { canPost } from '../chat/request.js';
import { requireKind, requireLive } from '../sessions/guards.js';
import { makeRoll, rollsAutomatically, switchAutoRoll } from '../sessions/moves.js';
import { Refused } from '../sessions/refusal.js';
import { switchedAutoRoll } from '../views/notices.js';
import type { ControlHandlers } from './handler.js';

export const RING_CONTROLS: ControlHandlers<'roll' | 'auto'> = {
  roll: (request, services, [game, moves]) =>
    move(request, services, 'ring', makeRoll, { game, moves }),

  async auto(request, services, [game]) {
    const { member } = request;
    const transition = await change(request, services, (current) => {
      const switched = switchAutoRoll(requireKind(requireLive(current, { game }), 'ring'), member);
      if (rollsAutomatically(switched, member.id) && !canPost(request)) {
        throw new Refused({ code: 'cannotPost' });
      }
      return switched;
    });
    return announce(request, services, transition, switchedAutoRoll(transition.after, member.id));
  },
};
