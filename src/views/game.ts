import { controlId } from '../chat/control-id.js';
import {
  type Button,
  type ControlRow,
  MAX_TEXT_LENGTH,
  type Message,
  type Ping,
} from '../chat/reply.js';
import type { Odds } from '../games/ring/odds.js';
import { DAY } from '../ports/clock.js';
import { autoRollerOf, deadlineOf, IDLE_LIMIT, LAPSES_TO_FORFEIT } from '../sessions/alarms.js';
import { lapsesOf, replayRing, replayStars, resultOf, sideToMove } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import { type Ending, type Session, type SideIndex, SIDES } from '../sessions/session.js';
import { dueToMove, isPractice, sameOwner } from '../sessions/sides.js';
import {
  countdown,
  lines,
  LIST_LENGTH,
  plural,
  shortList,
  smallPrint,
  userTag,
} from './markdown.js';
import { ownerName, plainSideName, sideName } from './names.js';
import { diceProof, ringBoard, ringControls, ringMoves, ringPrompt, ringStanding } from './ring.js';
import { starsControls } from './stars-controls.js';
import { hauls, starsMoves, starsPrompt, starsStanding, underBoard } from './stars.js';

/** Why a game is being shown. */
export interface Occasion {
  /** The channel's game before whatever just happened. */
  readonly before: Session | undefined;
  /** Who made it happen, and so needs no ping. */
  readonly actor?: string;
  readonly notice?: string;
}

export interface Looks {
  readonly style: Style;
  readonly odds: Odds | undefined;
}

export function gameMessage(session: Session, occasion: Occasion, { style, odds }: Looks): Message {
  const { notice, actor } = occasion;
  const before = occasion.before?.id === session.id ? occasion.before : undefined;
  const news = movesSince(session, before?.log.length ?? 0);
  const [lastMove] = news.length > 0 ? [] : movesSince(session, -1);
  const happenings = lines(...news, notice, lastMove && `Last move: ${lastMove}`);
  const side = sideToMove(session);
  const draw = (listLength: number): string => {
    const outlook =
      side === undefined ? resultText(session, listLength) : turnText(session, side, listLength);
    const caption = (standing: string): string =>
      lines(happenings || undefined, standing, '', outlook);
    if (session.game === 'ring') {
      const { game } = replayRing(session);
      return lines(ringBoard(game), caption(ringStanding(game, odds)));
    }
    const { game } = replayStars(session);
    return underBoard(session, game.board, style, caption(starsStanding(session, game)));
  };
  const full = draw(LIST_LENGTH);
  const text = full.length <= MAX_TEXT_LENGTH ? full : draw(1);

  // A result stays whole, but not a copy of it that `/board` made.
  const isResult = side === undefined && before !== session;
  return {
    text,
    controls: side === undefined ? [[nextGameButton(session)]] : liveControls(session),
    pings: side === undefined ? [] : turnPing(session, side, before, actor),
    board: { revision: session.revision, summary: isResult ? undefined : lines(...news, notice) },
  };
}

function movesSince(session: Session, from: number): string[] {
  return session.game === 'stars' ? starsMoves(session, from) : ringMoves(session, from);
}

function turnText(session: Session, side: SideIndex, listLength: number): string {
  return lines(
    session.game === 'stars' ? starsPrompt(session, side) : ringPrompt(session, side),
    clockText(session, side),
    smallPrint(roster(session, listLength)),
  );
}

function clockText(session: Session, side: SideIndex): string | undefined {
  if (session.clock === 0) return undefined;
  const deadline = deadlineOf(session);
  if (deadline === undefined) return 'The clock is paused until I can post here.';
  const lapses = lapsesOf(session, side);
  const consequence =
    lapses + 1 >= LAPSES_TO_FORFEIT ? `${sideName(session, side)} forfeits` : 'A stand-in moves';
  const warning =
    lapses > 0 ? ` (${plural(lapses, 'lapse')} in a row; ${LAPSES_TO_FORFEIT} forfeit)` : '';
  return `⏱ ${consequence} ${countdown(deadline)}${warning}`;
}

function roster(session: Session, listLength: number): string {
  const teams = SIDES.map((side) => {
    const { owner, joined } = session.sides[side];
    const people =
      joined.length > 0 ? shortList(joined.map(userTag), listLength) : ownerName(owner, session);
    return `${sideName(session, side)}: ${people}`;
  });
  return [...teams, ...(isPractice(session) ? ['Practice'] : [])].join(' · ');
}

function endingText(session: Session, ending: Ending): string {
  switch (ending.how) {
    case 'resigned':
      return `${sideName(session, ending.side)} resigned.`;
    case 'forfeited':
      return `${sideName(session, ending.side)} let ${LAPSES_TO_FORFEIT} moves in a row lapse, and forfeited.`;
    case 'reset':
      return `${userTag(ending.by)} reset the game.`;
    case 'expired':
      return `Nobody moved for ${IDLE_LIMIT / DAY} days, so the game was closed.`;
    case 'channelDeleted':
      return 'The channel was deleted, so the game was closed.';
  }
}

function resultText(session: Session, listLength: number): string {
  const result = resultOf(session);
  const isDecided = result !== undefined;
  return lines(
    session.ending && endingText(session, session.ending),
    isDecided && '**Game Over!**',
    isDecided && (result === 'draw' ? '**Draw game!**' : `**${sideName(session, result)} wins!**`),
    ...(session.game === 'ring'
      ? [diceProof(session)]
      : isDecided
        ? hauls(session, listLength)
        : []),
  );
}

function nextGameButton(session: Session): Button {
  return resultOf(session) === undefined
    ? { id: controlId('again', session.id), label: 'Start again', style: 'primary' }
    : { id: controlId('rematch', session.id), label: 'Rematch', style: 'primary' };
}

function liveControls(session: Session): ControlRow[] {
  const joinButtons = SIDES.filter((side) => session.sides[side].owner.kind !== 'user').map(
    (side) => ({
      id: controlId('join', session.id, side),
      label: `Join ${plainSideName(session, side)}`,
    }),
  );
  return [
    ...(session.game === 'stars' ? starsControls(session) : ringControls(session)),
    [...joinButtons, { id: controlId('help', session.game), label: 'How to play' }],
  ];
}

/** One ping when the turn passes to someone, and none while it stays with them. */
function turnPing(
  session: Session,
  side: SideIndex,
  before: Session | undefined,
  actor: string | undefined,
): Ping[] {
  const due = dueToMove(session, side);
  if (due.kind === 'open' || due.id === actor || due.id === session.guildId) return [];
  if (autoRollerOf(session, side)) return [];
  const sideBefore = before && sideToMove(before);
  const wasDue =
    before && sideBefore !== undefined && sameOwner(dueToMove(before, sideBefore), due);
  return wasDue ? [] : [due];
}
