import { announce, change } from '../src/app/actions.js';
import { requireLive } from '../src/sessions/guards.js';
import { leave as leaveSide, sideToLeave } from '../src/sessions/membership.js';
import type { SideIndex } from '../src/sessions/session.js';
import { left } from '../src/views/notices.js';
import { type Command, serverCommand } from './command.js';

export const leave: Command = {
  definition: serverCommand('leave', "Leave your side's rotation; the game goes on").toJSON(),

  async run(request, services) {
    const { member } = request;
    let side!: SideIndex;
    const transition = await change(request, services, (current) => {
      const session = requireLive(current);
      side = sideToLeave(session, member);
      return leaveSide(session, side, member.id);
    });
    return announce(request, services, transition, left(transition.after, side, member.id));
  },
};
