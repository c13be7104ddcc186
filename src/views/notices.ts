import { controlId } from '../chat/control-id.js';
import type { Message } from '../chat/reply.js';
import type { BotPermission } from '../chat/request.js';
import { STANDARD_LINEUP } from '../games/stars/lineup.js';
import { opponentOf, TEAMS } from '../games/stars/pickers.js';
import { gatekeepersOf, votesToResign } from '../sessions/membership.js';
import { rollsAutomatically } from '../sessions/moves.js';
import { sideOfTeam } from '../sessions/replay.js';
import { type Session, type SideIndex, SIDES, type StarsSession } from '../sessions/session.js';
import { lines, smallPrint, userTag } from './markdown.js';
import { GAME_TITLES, sideName } from './names.js';
import { dicePromise } from './ring.js';

const PINGED_GATEKEEPERS = 3;

function modeNote(session: StarsSession): string {
  const { mode, first } = session.setup;
  const starter = sideName(session, sideOfTeam(first));
  const second = sideName(session, sideOfTeam(opponentOf(first)));
  if (mode === 'fair') return `Fair mode: ${starter} open with a single pick.`;
  if (mode === 'match') return `A match: two legs on this board, ${second} first in the second.`;
  return `Going first, ${starter} have the edge in classic games. \`mode:fair\` evens it out.`;
}

function lineupNote(session: StarsSession): string | undefined {
  const { lineups } = session.setup;
  if (TEAMS.every((team) => lineups[team] === STANDARD_LINEUP)) return undefined;
  const each = SIDES.map((side) => `${sideName(session, side)} ${lineups[TEAMS[side]]}`);
  return smallPrint(`Line-ups: ${each.join(' · ')}`);
}

export function started(session: Session, by: string): string {
  const opening = `${userTag(by)} started **${GAME_TITLES[session.game]}**.`;
  return session.game === 'ring'
    ? lines(`${opening} Land on vacant cells to claim them.`, dicePromise(session))
    : lines(
        `${opening} Each letter is a star, and the team that takes more wins.`,
        smallPrint(modeNote(session)),
        lineupNote(session),
      );
}

export function joined(session: Session, side: SideIndex, userId: string): string {
  return `${userTag(userId)} joined ${sideName(session, side)}.`;
}

export function left(session: Session, side: SideIndex, userId: string): string {
  return `${userTag(userId)} left ${sideName(session, side)}.`;
}

export function askedToJoin(session: Session, side: SideIndex, userId: string): Message {
  const asked = gatekeepersOf(session, side).slice(0, PINGED_GATEKEEPERS);
  return {
    text: `${asked.map(userTag).join(', ')}: may ${userTag(userId)} join ${sideName(session, side)}?`,
    pings: asked.map((id) => ({ kind: 'user', id })),
    controls: [
      [{ id: controlId('accept', session.id, side, userId), label: 'Accept', style: 'primary' }],
    ],
  };
}

export function votedToResign(session: Session, side: SideIndex, userId: string): string {
  const votes = `${session.sides[side].resigning.length} of ${votesToResign(session, side)}`;
  return `${userTag(userId)} votes that ${sideName(session, side)} \`/resign\` (votes so far: ${votes}).`;
}

export function playsBothSides({ sides }: Session, userId: string): string {
  const whom = sides.some(({ owner }) => owner.kind === 'computer') ? 'the computer' : 'both sides';
  return `${userTag(userId)} now plays ${whom}, so this is a practice game.`;
}

export function switchedAutoRoll(session: Session, userId: string): string {
  return `${userTag(userId)} turned “Roll for me” ${rollsAutomatically(session, userId) ? 'on' : 'off'}.`;
}

export const RESUMED = 'Play goes on after an interruption, which cost nobody any time.';

export function clearedUnreadable(by: string): string {
  return `${userTag(by)} reset this channel. Its unreadable game was kept aside, and \`/start\` works again.`;
}

export function invitedComputer(session: Session, side: SideIndex, by: string): string {
  return `${userTag(by)} asked the computer to play ${sideName(session, side)}.`;
}

/** Names the permissions that the bot lacks in a channel, and what they are for. */
export function permissionGap(missing: readonly BotPermission[]): string | undefined {
  if (missing.length === 0) return undefined;
  return `I lack **${missing.join('** and **')}** here. Commands and buttons work, but I cannot post by myself: clocks pause, “Roll for me” is off, and an idle game closes unannounced.`;
}
