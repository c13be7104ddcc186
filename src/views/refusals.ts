import { controlId } from '../chat/control-id.js';
import type { Message } from '../chat/reply.js';
import type { MoveFault, Pick } from '../games/stars/game.js';
import type { Refusal } from '../sessions/refusal.js';
import { replayStars } from '../sessions/replay.js';
import { otherSide, type Session, type SideIndex, type StarsSession } from '../sessions/session.js';
import { countdown, roleTag } from './markdown.js';
import { cellName, GAME_TITLES } from './names.js';
import { setupRefusalText } from './setup-refusals.js';
import { sideRefusalText } from './side-refusals.js';

const HOW_TO_START = '`/start stars` or `/start ring`';

function moveFaultText(fault: MoveFault): string {
  switch (fault.code) {
    case 'directionNotAllowed':
      return `A ${fault.picker} only picks across. Pick again with \`dir:h\`, or leave \`dir\` out.`;
    case 'swapNotAllowed':
      return `Only a Master may swap rows, and this is the ${fault.picker}'s pick. Use \`/pick\`.`;
    case 'alreadySwapped':
      return 'The Master has already swapped this turn. Now `/pick`.';
    case 'noSuchRow':
      return `There is no row ${fault.row}. Choose two rows from 0 to ${fault.height - 1}.`;
    case 'gameOver':
      return `The game is over. A host can begin another with ${HOW_TO_START}.`;
  }
}

function missWarning(session: StarsSession, { y, x, dir }: Pick): Message {
  const { board } = replayStars(session).game;
  const cause = board.contains(y, x)
    ? 'is empty'
    : `is off the board, whose rows are 0 to ${board.height - 1} and columns 0 to ${board.width - 1}`;
  const id = controlId('miss', session.id, session.log.length, y, x, dir);
  return {
    text: `${cellName({ y, x })} ${cause}, so that pick would score 0. Nothing was played: \`/pick\` again, with y as the row and x as the column.`,
    controls: [[{ id, label: 'Pick anyway', style: 'danger' }]],
  };
}

function refusalText(refusal: Exclude<Refusal, { code: 'miss' }>, guildId: string): string {
  if ('side' in refusal) return sideRefusalText(refusal);
  switch (refusal.code) {
    case 'illegalMove':
      return moveFaultText(refusal.fault);
    case 'gameOver':
      return moveFaultText({ code: 'gameOver' });
    case 'gameRunning':
      return `${GAME_TITLES[refusal.session.game]} is already being played here. See it with \`/board\`, end it with \`/reset\`, or start in another channel or thread.`;
    case 'otherGame':
      return `This channel is playing ${GAME_TITLES[refusal.session.game]}, so that command doesn't apply. Move with \`${refusal.session.game === 'stars' ? '/pick' : '/roll'}\`.`;
    case 'notHost':
      return refusal.hostRole
        ? `Only admins and holders of ${roleTag(refusal.hostRole, guildId)} can start or reset a game. Ask one of them.`
        : 'Only admins (people with Manage Server) can start or reset a game. Ask one; they can also let others do it, with `/settings host_role`.';
    case 'notAdmin':
      return 'Only admins (people with Manage Server) can use `/settings`. Ask one of them.';
    case 'noGame':
      return `There is no game in this channel. A host can begin one with ${HOW_TO_START}.`;
    case 'oldGame':
      return 'That control belongs to an earlier game. `/board` shows the current one.';
    case 'tooLate':
      return 'Too late: that move has already been made. Use the newest board, or `/board`.';
    case 'repeated':
      return 'That has already been done. `/board` shows the game.';
    case 'notPlaying':
      return 'You are not playing in this game. `/join` gets you a side.';
    case 'notJoined':
      return 'You have not joined a side, so there is nothing to leave. `/join` gets you one.';
    case 'cannotPost':
      return 'That needs me to post in this channel by myself, which I may not. An admin can see what is missing with `/settings`.';
    case 'sameRow':
      return 'Swapping a row with itself changes nothing, so you still have your swap. Choose two different rows, or `/pick`.';
    case 'emptyRow':
      return 'That row has no stars any more. Choose another on the newest board.';
    case 'runsRemain':
      return 'A pick of two stars is still possible, so play on.';
    case 'tooOften':
      return `That is a lot of hints, reviews and files in one minute. Ask again ${countdown(refusal.retryAt)}.`;
    case 'noRoomForComputer':
      return 'That side is no longer free for the computer. `/board` shows who plays.';
    case 'ratedGame':
      return 'There are no hints in a rated game. `/review` will show the best moves once it is over.';
    case 'puzzleClosed':
      return "That try is over. `/puzzle` shows today's.";
    case 'puzzleMovedOn':
      return 'You have already made that move. `/puzzle` shows where you are.';
    case 'noFinishedGame':
      return "There is no such finished game in this channel yet. Finish one, or choose another of this server's with `game`.";
    case 'noSuchGame':
      return "This server has no finished game with that id. Choose one from the list, or copy the id under a game's result.";
    case 'nothingToReview':
      return 'That game had no choices to review. `/replay` steps through it.';
    case 'unknownControl':
      return "I don't know that command or control. `/help` lists what I can do.";
    default:
      return setupRefusalText(refusal);
  }
}

export function refusalMessage(refusal: Refusal, guildId: string): Message {
  return refusal.code === 'miss'
    ? missWarning(refusal.session, refusal.pick)
    : { text: refusalText(refusal, guildId) };
}

export function withOfferOfBothSides(refusal: Message, session: Session, side: SideIndex): Message {
  const [offer, label] =
    session.sides[otherSide(side)].owner.kind === 'computer'
      ? ['As a host you can take this side anyway, for a practice game.', 'Play this side']
      : ['Trying the game alone? As a host you can take both sides.', 'Play both sides'];
  return {
    text: `${refusal.text}\n${offer}`,
    controls: [[{ id: controlId('both', session.id, side), label, style: 'primary' }]],
  };
}
