import { move } from '../app/actions.js';
import { openPuzzle, playPuzzle } from '../app/puzzle.js';
import type { Services } from '../app/services.js';
import type { Reply } from '../chat/reply.js';
import type { ControlRequest } from '../chat/request.js';
import type { StarsMove } from '../games/stars/game.js';
import { requireKind, requireLive, type Stamp } from '../sessions/guards.js';
import { finishSingles, makeMove, tryMove } from '../sessions/moves.js';
import { Refused } from '../sessions/refusal.js';
import { replayStars } from '../sessions/replay.js';
import type { StarsSession } from '../sessions/session.js';
import { requireMover } from '../sessions/sides.js';
import {
  GAME_MENUS,
  type MenuNames,
  picksInRow,
  PUZZLE_MENUS,
  swapPreview,
} from '../views/stars-controls.js';
import type { ControlHandlers } from './handler.js';

/** The menus work alike on the channel's game and on a person's puzzle. */
interface Table {
  readonly names: MenuNames;
  load(request: ControlRequest, services: Services, game: string): Promise<StarsSession>;
  play(request: ControlRequest, services: Services, what: StarsMove, stamp: Stamp): Promise<Reply>;
}

const CHANNEL: Table = {
  names: GAME_MENUS,
  load: async (request, { sessions }, game) =>
    requireKind(requireLive(await sessions.read(request), { game }), 'stars'),
  play: (request, services, what, stamp) =>
    move(
      request,
      services,
      'stars',
      (session, person, now) => makeMove(session, person, what, now),
      stamp,
    ),
};

const PUZZLE: Table = {
  names: PUZZLE_MENUS,
  load: openPuzzle,
  play: async (...args) => ({ private: await playPuzzle(...args), replaces: true }),
};

function chosen({ values }: ControlRequest, index: number): number {
  const value = Number(values[index]);
  if (!Number.isInteger(value)) throw new Refused({ code: 'unknownControl' });
  return value;
}

function menuHandlers(table: Table): ControlHandlers<keyof MenuNames> {
  return {
    async row(request, services, [game]) {
      const session = await table.load(request, services, game);
      requireMover(session, request.member, services.clock.now());
      const row = chosen(request, 0);
      const stars = replayStars(session).game.board.stars();
      if (!stars.some(({ y }) => y === row)) throw new Refused({ code: 'emptyRow' });
      return {
        private: picksInRow(session, row, await services.styles.of(session), table.names),
        replaces: true,
      };
    },

    pick: (request, services, [game, moves, y, dir]) =>
      table.play(request, services, { y, x: chosen(request, 0), dir }, { game, moves }),

    async preview(request, services, [game]) {
      const session = await table.load(request, services, game);
      const rows = [chosen(request, 0), chosen(request, 1)];
      const swap = { swap: [Math.min(...rows), Math.max(...rows)] } as const;
      const swapped = tryMove(session, request.member, swap, services.clock.now());
      const style = await services.styles.of(session);
      return { private: swapPreview(session, swap, swapped, style, table.names), replaces: true };
    },

    swap: (request, services, [game, moves, r1, r2]) =>
      table.play(request, services, { swap: [r1, r2] }, { game, moves }),
  };
}

const puzzle = menuHandlers(PUZZLE);

export const STARS_CONTROLS: ControlHandlers<MenuNames[keyof MenuNames] | 'miss' | 'finish'> = {
  ...menuHandlers(CHANNEL),
  puzzleRow: puzzle.row,
  puzzlePick: puzzle.pick,
  puzzlePreview: puzzle.preview,
  puzzleSwap: puzzle.swap,
  miss: (request, services, [game, moves, y, x, dir]) =>
    CHANNEL.play(request, services, { y, x, dir }, { game, moves }),
  finish: (request, services, [game, moves]) =>
    move(request, services, 'stars', finishSingles, { game, moves }),
};
