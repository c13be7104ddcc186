import type { Cell } from '../games/grid.js';
import { PLAYER_IDS } from '../games/ring/board.js';
import { type Direction, TEAM_NAMES, TEAMS } from '../games/stars/pickers.js';
import type { ScoringPick } from '../games/stars/picks.js';
import type { Author, GameKind, Owner, Session, SideIndex } from '../sessions/session.js';
import { escapeText, roleTag, userTag } from './markdown.js';

export const GAME_TITLES: Readonly<Record<GameKind, string>> = {
  stars: 'Star Pickers',
  ring: 'Ring Race',
};

export const DIRECTION_WORDS: Readonly<Record<Direction, string>> = { h: 'across', v: 'down' };

/** For labels, where Markdown has no effect. */
export function plainSideName(session: Session, side: SideIndex): string {
  if (session.game === 'ring') return `Player ${PLAYER_IDS[side]}`;
  return session.sides[side].name ?? TEAM_NAMES[TEAMS[side]];
}

export function sideName(session: Session, side: SideIndex): string {
  return escapeText(plainSideName(session, side));
}

export function ownerName(owner: Owner, { guildId, game }: Session): string {
  if (owner.kind === 'computer')
    return game === 'ring' ? 'the computer' : `the computer (${owner.level})`;
  if (owner.kind === 'open') return 'open to anyone';
  return owner.kind === 'role' ? roleTag(owner.id, guildId) : userTag(owner.id);
}

export function cellName({ y, x }: Cell): string {
  return `(${y}, ${x})`;
}

export function spaced(row: string): string {
  return row.split('').join(' ');
}

/** Such as "**DDD** across from (1, 5)". */
export function runText(pick: ScoringPick): string {
  const where = pick.stars === 1 ? 'at' : `${DIRECTION_WORDS[pick.dir]} from`;
  return `**${pick.letter.repeat(pick.stars)}** ${where} ${cellName(pick)}`;
}

/** Who made a move, given the seat that it was made from. */
export function moverName({ by, auto }: Author, seat: string): string {
  if (by) return `${userTag(by)} (${seat})`;
  if (auto === 'clock') return `Time ran out, so a stand-in for ${seat}`;
  return auto === 'computer' ? `🤖 ${seat}` : seat;
}
