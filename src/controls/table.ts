import { announce, change, joinSide, startGame } from '../app/actions.js';
import { requireHost } from '../app/hosts.js';
import { requireGame, requireLive } from '../sessions/guards.js';
import { accept } from '../sessions/membership.js';
import { planAgain, planRematch } from '../sessions/new-session.js';
import { playBothSides } from '../sessions/sides.js';
import { helpMessage } from '../views/help.js';
import { joined, playsBothSides } from '../views/notices.js';
import type { ControlHandlers } from './handler.js';

export const TABLE_CONTROLS: ControlHandlers<
  'join' | 'accept' | 'both' | 'rematch' | 'again' | 'help'
> = {
  join: (request, services, [game, side]) => joinSide(request, services, side, { game }),

  async accept(request, services, [game, side, userId]) {
    const transition = await change(request, services, (current) =>
      accept(requireLive(current, { game }), side, userId, request.member),
    );
    return announce(request, services, transition, joined(transition.after, side, userId));
  },

  async both(request, services, [game, side]) {
    await requireHost(request, services);
    const transition = await change(request, services, (current) =>
      playBothSides(requireLive(current, { game }), side, request.member.id),
    );
    return announce(request, services, transition, playsBothSides(request.member.id));
  },

  async rematch(request, services, [game]) {
    await requireHost(request, services);
    return startGame(request, services, (previous) => planRematch(requireGame(previous, { game })));
  },

  async again(request, services, [game]) {
    await requireHost(request, services);
    return startGame(request, services, (previous) => planAgain(requireGame(previous, { game })));
  },

  help: async (_request, _services, [page]) => ({ private: helpMessage(page), replaces: true }),
};
