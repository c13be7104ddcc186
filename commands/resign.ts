import { announce, change } from '../src/app/actions.js';
import { requireLive } from '../src/sessions/guards.js';
import { requireSide, resign as resignSide } from '../src/sessions/membership.js';
import type { SideIndex } from '../src/sessions/session.js';
import { votedToResign } from '../src/views/notices.js';
import { type Command, serverCommand } from './command.js';

export const resign: Command = {
  definition: serverCommand(
    'resign',
    'Give up the game; on a team, more than half must agree',
  ).toJSON(),

  async run(request, services) {
    const { member } = request;
    let side!: SideIndex;
    const transition = await change(request, services, (current) => {
      const session = requireLive(current);
      side = requireSide(session, member);
      return resignSide(session, side, member.id);
    });
    const { after } = transition;
    const notice = after.ending ? undefined : votedToResign(after, side, member.id);
    return announce(request, services, transition, notice);
  },
};
