import { controlId } from '../chat/control-id.js';
import type { Message } from '../chat/reply.js';
import { writeGameFile } from '../records/game-file.js';
import type { ArchivedGame } from '../records/schemas.js';
import { replayRing, replayStars, resultOf } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import type { Session } from '../sessions/session.js';
import { lines } from './markdown.js';
import { GAME_TITLES, plainSideName } from './names.js';
import { verdictText } from './result.js';
import { ringBoard, ringMoves, ringStanding } from './ring.js';
import { describeStep, starsStanding, underBoard } from './stars.js';

export function gameLabel({ session, endedAt }: ArchivedGame): string {
  const result = resultOf(session);
  const outcome =
    result === undefined
      ? 'no result'
      : result === 'draw'
        ? 'a draw'
        : `${plainSideName(session, result)} won`;
  const when = new Date(endedAt).toISOString().slice(0, 16).replace('T', ' ');
  return `${session.id} · ${GAME_TITLES[session.game]} · ${outcome} · ${when} UTC`;
}

/** The game as it stood after `moves` moves. */
export function replayFrame(session: Session, moves: number, style: Style): string {
  const heading = `Game \`${session.id}\`, move ${moves} of ${session.log.length}`;
  const verdict = moves === session.log.length && verdictText(session);
  if (session.game === 'ring') {
    const then = { ...session, log: session.log.slice(0, moves) };
    const { game } = replayRing(then);
    return lines(
      ringBoard(game),
      heading,
      ...ringMoves(then, -1),
      ringStanding(game, undefined),
      verdict,
    );
  }
  const { game, steps } = replayStars({ ...session, log: session.log.slice(0, moves) });
  const last = steps.at(-1);
  const caption = lines(
    heading,
    last && describeStep(session, last),
    starsStanding(session, game),
    verdict,
  );
  return underBoard(session, game.board, style, caption);
}

export function replayMessage(session: Session, wanted: number, style: Style): Message {
  const total = session.log.length;
  const moves = Math.min(Math.max(0, wanted), total);
  const stops = { First: 0, Back: moves - 1, Next: moves + 1, Last: total };
  const buttons = Object.entries(stops).map(([label, stop], index) => ({
    // The last figure keeps ids distinct when two buttons lead to the same move.
    id: controlId('step', session.id, stop, index),
    label,
    disabled: stop === moves || stop < 0 || stop > total,
  }));
  return {
    text: replayFrame(session, moves, style),
    controls: [buttons, [{ id: controlId('file', session.id), label: 'Text file' }]],
  };
}

export function gameFileMessage(session: Session): Message {
  const name = `game-${session.id}.txt`;
  return {
    text: `\`star-pickers replay ${name}\` plays this back in a terminal.`,
    file: {
      name,
      bytes: new TextEncoder().encode(writeGameFile(session)),
      description: "The game's set-up and moves",
    },
  };
}
