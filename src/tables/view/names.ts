import type { Cell } from '../../games/grid.js';
import { isForgotten } from '../../records/kind.js';
import { escapeText, roleTag, userTag } from '../../text/markdown.js';
import { say, type Words } from '../../text/words.js';
import type { Author, Owner, SideIndex, Table } from '../table.js';

export function personName(userId: string): Words {
  return isForgotten(userId) ? say('name.forgotten') : userTag(userId);
}

/** For labels, where Markdown has no effect. */
export function plainSideName({ sides, game }: Table, side: SideIndex): Words {
  return sides[side].name ?? game.view.sideNames[side];
}

export function sideName({ sides, game }: Table, side: SideIndex): Words {
  const { name } = sides[side];
  return name === undefined ? game.view.sideNames[side] : escapeText(name);
}

export function ownerName(owner: Owner, { scopeId, game }: Table): Words {
  if (owner.kind === 'computer')
    return game.takesSkill
      ? say('name.computerAtLevel', { level: say(`level.${owner.level}`) })
      : say('name.computer');
  if (owner.kind === 'open') return say('name.open');
  return owner.kind === 'role' ? roleTag(owner.id, scopeId) : personName(owner.id);
}

export function cellName({ y, x }: Cell): string {
  return `(${y}, ${x})`;
}

/** A line about a move, given the seat that it was made from and the sentence around its mover. */
export function moveLine({ by, auto }: Author, seat: Words, tell: (mover: Words) => Words): Words {
  if (by) return tell(say('table.mover', { person: personName(by), seat }));
  if (auto === 'clock')
    return say('table.lateMove', { move: tell(say('table.standIn', { seat })) });
  return tell(auto === 'computer' ? say('table.computerMover', { seat }) : seat);
}
