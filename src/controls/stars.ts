import { move } from '../app/actions.js';
import type { Services } from '../app/services.js';
import { styleFor } from '../app/show.js';
import type { Reply } from '../chat/reply.js';
import type { ControlRequest } from '../chat/request.js';
import type { StarsMove } from '../games/stars/game.js';
import { requireKind, requireLive, type Stamp } from '../sessions/guards.js';
import { finishSingles, makeMove, tryMove } from '../sessions/moves.js';
import { Refused } from '../sessions/refusal.js';
import { replayStars } from '../sessions/replay.js';
import type { StarsSession } from '../sessions/session.js';
import { requireMover } from '../sessions/sides.js';
import { picksInRow, swapPreview } from '../views/stars-controls.js';
import type { ControlHandlers } from './handler.js';

function chosen({ values }: ControlRequest, index: number): number {
  const value = Number(values[index]);
  if (!Number.isInteger(value)) throw new Refused({ code: 'unknownControl' });
  return value;
}

async function liveGame(
  request: ControlRequest,
  services: Services,
  game: string,
): Promise<StarsSession> {
  return requireKind(requireLive(await services.sessions.read(request), { game }), 'stars');
}

function play(
  request: ControlRequest,
  services: Services,
  what: StarsMove,
  stamp: Stamp,
): Promise<Reply> {
  return move(
    request,
    services,
    'stars',
    (session, person, now) => makeMove(session, person, what, now),
    stamp,
  );
}

export const STARS_CONTROLS: ControlHandlers<
  'row' | 'pick' | 'miss' | 'preview' | 'swap' | 'finish'
> = {
  async row(request, services, [game]) {
    const session = await liveGame(request, services, game);
    requireMover(session, request.member, services.clock.now());
    const row = chosen(request, 0);
    if (
      !replayStars(session)
        .game.board.stars()
        .some(({ y }) => y === row)
    ) {
      throw new Refused({ code: 'emptyRow' });
    }
    return { private: picksInRow(session, row, await styleFor(session, services)), replaces: true };
  },

  pick: (request, services, [game, moves, y, dir]) =>
    play(request, services, { y, x: chosen(request, 0), dir }, { game, moves }),

  miss: (request, services, [game, moves, y, x, dir]) =>
    play(request, services, { y, x, dir }, { game, moves }),

  async preview(request, services, [game]) {
    const session = await liveGame(request, services, game);
    const rows = [chosen(request, 0), chosen(request, 1)];
    const swap = { swap: [Math.min(...rows), Math.max(...rows)] } as const;
    const swapped = tryMove(session, request.member, swap, services.clock.now());
    const style = await styleFor(session, services);
    return { private: swapPreview(session, swap, swapped, style), replaces: true };
  },

  swap: (request, services, [game, moves, r1, r2]) =>
    play(request, services, { swap: [r1, r2] }, { game, moves }),

  finish: (request, services, [game, moves]) =>
    move(request, services, 'stars', finishSingles, { game, moves }),
};
