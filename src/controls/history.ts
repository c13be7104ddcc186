import { findGame } from '../app/history.js';
import { leaderboard } from '../app/leaderboard.js';
import { review } from '../app/review.js';
import { forget } from '../records/forget.js';
import { Refused } from '../sessions/refusal.js';
import { gameFileMessage, replayMessage } from '../views/replay.js';
import { FORGOTTEN_TEXT } from '../views/stats.js';
import type { ControlHandlers } from './handler.js';

export const HISTORY_CONTROLS: ControlHandlers<
  'review' | 'replay' | 'step' | 'file' | 'ladder' | 'forget'
> = {
  review: (request, services, [game]) => review(request, services, game),

  replay: (request, services, [game]) => HISTORY_CONTROLS.step(request, services, [game, 0, 0]),

  async step(request, services, [game, moves]) {
    const { session } = await findGame(request, services, game);
    return {
      private: replayMessage(session, moves, await services.styles.of(session)),
      replaces: true,
    };
  },

  async file(request, services, [game]) {
    services.rations.take(request.member.id);
    return { private: gameFileMessage((await findGame(request, services, game)).session) };
  },

  ladder: async (request, services, [ladder, page]) => ({
    private: await leaderboard(request, services, ladder, page),
    replaces: true,
  }),

  async forget({ member }, { shelves, sessions }, [userId]) {
    if (userId !== member.id) throw new Refused({ code: 'unknownControl' });
    await forget(shelves, sessions, userId);
    return { private: { text: FORGOTTEN_TEXT }, replaces: true };
  },
};
