import { controlId } from '../chat/control-id.js';
import {
  type Button,
  type ControlRow,
  MAX_TEXT_LENGTH,
  type Message,
  type Ping,
} from '../chat/reply.js';
import type { Odds } from '../games/ring/odds.js';
import type { RatingChange } from '../records/schemas.js';
import { autoRollerOf, deadlineOf, LAPSES_TO_FORFEIT } from '../sessions/alarms.js';
import { computerToMove, mayInviteComputer } from '../sessions/computer.js';
import { lapsesOf, replayRing, replayStars, sideToMove } from '../sessions/replay.js';
import type { Style } from '../sessions/server-settings.js';
import { type Session, type SideIndex, SIDES } from '../sessions/session.js';
import { dueToMove, isPractice, sameOwner } from '../sessions/sides.js';
import { isRated } from '../sessions/stakes.js';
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
import { resultButtons, resultText } from './result.js';
import { ringBoard, ringControls, ringMoves, ringPrompt, ringStanding } from './ring.js';
import { starsControls } from './stars-controls.js';
import { starsMoves, starsPrompt, starsStanding, underBoard } from './stars.js';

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
  readonly changes: readonly RatingChange[] | undefined;
}

export function gameMessage(
  session: Session,
  occasion: Occasion,
  { style, odds, changes }: Looks,
): Message {
  const { notice, actor } = occasion;
  const before = occasion.before?.id === session.id ? occasion.before : undefined;
  const news = movesSince(session, before?.log.length ?? 0);
  const [lastMove] = news.length > 0 ? [] : movesSince(session, -1);
  const happenings = lines(...news, notice, lastMove && `Last move: ${lastMove}`);
  const side = sideToMove(session);
  const draw = (listLength: number): string => {
    const outlook =
      side === undefined
        ? resultText(session, changes, listLength)
        : turnText(session, side, listLength);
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
    controls: side === undefined ? [resultButtons(session)] : liveControls(session),
    pings: side === undefined ? [] : turnPing(session, side, before, actor),
    board: { revision: session.revision, summary: isResult ? undefined : lines(...news, notice) },
  };
}

function movesSince(session: Session, from: number): string[] {
  return session.game === 'stars' ? starsMoves(session, from) : ringMoves(session, from);
}

function turnText(session: Session, side: SideIndex, listLength: number): string {
  if (computerToMove(session)) {
    const doing = session.game === 'stars' ? 'is thinking' : 'is rolling';
    return lines(
      `**Next: ${sideName(session, side)}**. The computer ${doing}…`,
      smallPrint(roster(session, listLength)),
    );
  }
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
  const stakes = isPractice(session) ? 'Practice, unrated' : isRated(session) ? 'Rated' : 'Unrated';
  return [...teams, stakes].join(' · ');
}

function liveControls(session: Session): ControlRow[] {
  const buttons = (
    name: 'join' | 'computer',
    label: string,
    offered: (side: SideIndex) => boolean,
  ): Button[] =>
    SIDES.filter(offered).map((side) => ({
      id: controlId(name, session.id, side),
      label: `${label} ${plainSideName(session, side)}`,
    }));
  const joining = buttons('join', 'Join', (side) =>
    ['open', 'role'].includes(session.sides[side].owner.kind),
  );
  const inviting = buttons('computer', 'Computer plays', (side) =>
    mayInviteComputer(session, side),
  );
  const playing = session.game === 'stars' ? starsControls(session) : ringControls(session);
  return [
    ...(computerToMove(session) ? [] : playing),
    [...joining, ...inviting, { id: controlId('help', session.game), label: 'How to play' }],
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
  if (!('id' in due) || due.id === actor || due.id === session.guildId) return [];
  if (autoRollerOf(session, side)) return [];
  const sideBefore = before && sideToMove(before);
  const wasDue =
    before && sideBefore !== undefined && sameOwner(dueToMove(before, sideBefore), due);
  return wasDue ? [] : [due];
}
