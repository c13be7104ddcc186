import { gatekeepersOf } from '../sessions/membership.js';
import type { Exclusion, SideRefusal } from '../sessions/refusal.js';
import { otherSide, type Session, type SideIndex } from '../sessions/session.js';
import { countdown, shortList, userTag } from './markdown.js';
import { ownerName, sideName } from './names.js';

function exclusionText(session: Session, side: SideIndex, why: Exclusion, wait: string): string {
  const owner = ownerName(session.sides[side].owner, session);
  const inRotation = session.sides[side].joined.length > 0;
  switch (why) {
    case 'playsForOtherSide':
      return `you play for ${sideName(session, otherSide(side))} in this game. ${wait}`;
    case 'lacksRole':
      return `that side needs the ${owner} role, which you don't have. An admin can give it to you.${inRotation ? ' If you had joined, `/leave` spares your team the wait.' : ''}`;
    case 'sideIsClosed':
      return session.sides[side].owner.kind === 'computer'
        ? 'the computer plays that side. It needs only a moment.'
        : `that side is only for ${owner}. You can watch with \`/board\`.`;
    case 'sideIsTaken':
      return `${shortList(gatekeepersOf(session, side).map(userTag))} took that side. \`/join\` asks for a place on it; if they have gone, a host can \`/reset\`.`;
  }
}

export function sideRefusalText(refusal: SideRefusal): string {
  const { session, side } = refusal;
  const name = sideName(session, side);
  switch (refusal.code) {
    case 'mayNotMove':
      return `It is ${name} to move, and ${exclusionText(session, side, refusal.why, 'Wait for your turn.')}`;
    case 'mayNotJoin':
      return `You cannot join ${name}: ${exclusionText(session, side, refusal.why, 'Until you have moved, `/leave` frees you.')}`;
    case 'teammatesMove':
      return `This move is ${userTag(refusal.due)}'s: moves rotate among those who \`/join\` ${name}. If they are away, you can step in ${countdown(refusal.stepInAt)}.`;
    case 'alreadyJoined':
      return `You are already on ${name}. \`/board\` shows whose move it is.`;
    case 'alreadyAsked':
      return `You have already asked to join ${name}. Wait for one of its players to press Accept; if they have gone, a host can \`/reset\`.`;
    case 'notAsking':
      return `That person is no longer waiting to join ${name}. \`/board\` shows the teams.`;
    case 'mayNotAccept':
      return `Only someone playing for ${name} can accept. Leave it to them.`;
    case 'cannotLeaveOwnSide':
      return `${name} is your side alone, so you cannot leave it. \`/resign\` gives up the game.`;
    case 'hasNotMoved':
      return `Only those who have moved for ${name} can vote to resign. Make a move first, or ask them.`;
    case 'alreadyResigning':
      return `Your vote to resign is already counted. More than half of those who have moved for ${name} must \`/resign\`.`;
    case 'sideHasPlayers':
      return `Someone plays for ${name} by now. To play both sides, \`/reset\` and start again.`;
  }
}
