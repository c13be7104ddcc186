import { controlId } from '../chat/control-id.js';
import type { Button } from '../chat/reply.js';
import { DAY } from '../ports/clock.js';
import type { RatingChange } from '../records/schemas.js';
import { IDLE_LIMIT, LAPSES_TO_FORFEIT } from '../sessions/alarms.js';
import { resultOf } from '../sessions/replay.js';
import { type Ending, type Session, SIDES } from '../sessions/session.js';
import { isRated } from '../sessions/stakes.js';
import { lines, smallPrint, userTag } from './markdown.js';
import { sideName } from './names.js';
import { diceProof } from './ring.js';
import { hauls } from './stars.js';
import { ratingChangesText } from './stats.js';

function endingText(session: Session, ending: Ending): string {
  const cost =
    ending.side === undefined
      ? ''
      : ` In a rated game that is a loss for ${sideName(session, ending.side)}.`;
  switch (ending.how) {
    case 'resigned':
      return `${sideName(session, ending.side)} resigned.`;
    case 'forfeited':
      return `${sideName(session, ending.side)} let ${LAPSES_TO_FORFEIT} moves in a row lapse, and forfeited.`;
    case 'reset':
      return `${userTag(ending.by)} reset the game.${cost}`;
    case 'expired':
      return `Nobody moved for ${IDLE_LIMIT / DAY} days, so the game was closed.${cost}`;
    case 'channelDeleted':
      return 'The channel was deleted, so the game was closed.';
  }
}

export function verdictText(session: Session): string {
  const result = resultOf(session);
  const winner = result === undefined || result === 'draw' ? undefined : sideName(session, result);
  return lines(
    session.ending && endingText(session, session.ending),
    result !== undefined && `**Game Over!**\n**${winner ? `${winner} wins!` : 'Draw game!'}**`,
  );
}

/** `changes` is undefined if the game's records could not be written yet. */
export function resultText(
  session: Session,
  changes: readonly RatingChange[] | undefined,
  listLength: number,
): string {
  const hinted = SIDES.filter((side) => session.sides[side].hints > 0).map(
    (side) => `${sideName(session, side)} ${session.sides[side].hints}`,
  );
  const ratings = (): string => {
    if (!changes) return 'Ratings will follow shortly, in `/stats`.';
    return changes.length > 0 ? ratingChangesText(changes, listLength) : 'No rating changed.';
  };
  return lines(
    verdictText(session),
    ...(session.game === 'ring'
      ? [diceProof(session)]
      : resultOf(session) === undefined
        ? []
        : hauls(session, listLength)),
    hinted.length > 0 && `Hints were used: ${hinted.join(', ')}`,
    isRated(session) && ratings(),
    session.log.length > 0 && smallPrint(`Game \`${session.id}\``),
  );
}

export function resultButtons(session: Session): Button[] {
  const { id, log, ending } = session;
  const wasCutShort = resultOf(session) === undefined || ending?.how === 'reset';
  const next: Button = wasCutShort
    ? { id: controlId('again', id), label: 'Start again', style: 'primary' }
    : { id: controlId('rematch', id), label: 'Rematch', style: 'primary' };
  if (log.length === 0) return [next];
  const review = session.game === 'stars' ? [{ id: controlId('review', id), label: 'Review' }] : [];
  return [next, ...review, { id: controlId('replay', id), label: 'Replay' }];
}
