import { announce, change, joinSide, startGame } from '../app/actions.js';
import { requireHost } from '../app/hosts.js';
import { inviteComputer } from '../sessions/computer.js';
import { requireGame, requireLive } from '../sessions/guards.js';
import { accept } from '../sessions/membership.js';
import { planAgain, planRematch } from '../sessions/new-session.js';
import { Refused } from '../sessions/refusal.js';
import { otherSide } from '../sessions/session.js';
import { playBothSides, playsFor } from '../sessions/sides.js';
import { helpMessage } from '../views/help.js';
import { invitedComputer, joined, playsBothSides } from '../views/notices.js';
import type { ControlHandlers } from './handler.js';

export const TABLE_CONTROLS: ControlHandlers<
  'join' | 'accept' | 'both' | 'computer' | 'rematch' | 'again' | 'help'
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
    return announce(
      request,
      services,
      transition,
      playsBothSides(transition.after, request.member.id),
    );
  },

  async computer(request, services, [game, side]) {
    const { member } = request;
    // Whoever is waiting for an opponent may ask, and so may a host.
    const { sides } = requireLive(await services.sessions.read(request), { game });
    if (!playsFor(sides[otherSide(side)], member.id)) {
      await requireHost(request, services).catch((error: unknown) => {
        throw error instanceof Refused ? new Refused({ code: 'notPlaying' }) : error;
      });
    }
    const transition = await change(request, services, (current, now) =>
      inviteComputer(requireLive(current, { game }), side, now),
    );
    return announce(
      request,
      services,
      transition,
      invitedComputer(transition.after, side, member.id),
    );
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
