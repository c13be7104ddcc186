import type { Cell } from '../games/grid.js';
import { PLAYER_IDS } from '../games/ring/board.js';
import { type Direction, TEAM_NAMES, TEAMS } from '../games/stars/pickers.js';
import type { GameKind, Owner, Session, SideIndex } from '../sessions/session.js';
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

export function ownerName(owner: Owner, { guildId }: Session): string {
  if (owner.kind === 'open') return 'open to anyone';
  return owner.kind === 'role' ? roleTag(owner.id, guildId) : userTag(owner.id);
}

export function cellName({ y, x }: Cell): string {
  return `(${y}, ${x})`;
}

export function spaced(row: string): string {
  return row.split('').join(' ');
}
