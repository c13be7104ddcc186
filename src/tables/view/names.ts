import type { Cell } from '../../games/grid.js';
import { isForgotten } from '../../records/kind.js';
import { escapeText, roleTag, userTag } from '../../text/markdown.js';
import { say, separated, type Words } from '../../text/words.js';
import type { Step } from '../game.js';
import { type Author, type Owner, type SideIndex, SIDES, type Table } from '../table.js';

export function personName(userId: string): Words {
  return isForgotten(userId) ? say('name.forgotten') : userTag(userId);
}

/** For labels, where Markdown has no effect. */
export function plainSideName({ sides, game }: Table, side: SideIndex): Words {
  return sides[side].name ?? game.view.sideNames[side];
}

/** Whether its sides go by who plays them, as they do on the picture board of one against one. */
export function speaksOfPeople({ style, sides, practiceUser }: Table): boolean {
  const players = sides.map(({ owner }) =>
    owner.kind === 'user' ? owner.id : owner.kind === 'computer' && owner.kind,
  );
  return (
    style === 'picture' &&
    practiceUser === undefined &&
    !players.includes(false) &&
    players[0] !== players[1]
  );
}

export function sideName(table: Table, side: SideIndex): Words {
  const [{ name, owner }, { game }] = [table.sides[side], table];
  if (name !== undefined) return escapeText(name);
  if (!speaksOfPeople(table)) return game.view.sideNames[side];
  if (owner.kind !== 'computer') return ownerName(owner, table);
  return game.takesSkill
    ? say('name.computerSideAtLevel', { level: say(`level.${owner.level}`) })
    : say('name.computerSide');
}

/** Such as "Next: Ann", or for a team, "Next: Reds, Ann". */
export function nextUp(table: Table, side: SideIndex, due: Owner): Words {
  const who = ownerName(due, table);
  return speaksOfPeople(table)
    ? say('table.nextPerson', { who })
    : say('table.next', { seat: sideName(table, side), who });
}

/** A space at which a line does not wrap. */
const UNBROKEN = '\u00a0';

/** Each side with its points, after the mark that it has in the picture. */
export function markedScore(
  table: Table,
  marks: readonly [string, string],
  points: readonly [number, number],
): Words {
  return separated(
    SIDES.map((side) =>
      separated([marks[side], sideName(table, side), `**${points[side]}**`], UNBROKEN),
    ),
    ' · ',
  );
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

/** The same, for a picture board: it names no seat, and no side where that is one person. */
export function briefMoveLine(
  table: Table,
  { side, entry }: Step,
  tell: (mover: Words) => Words,
): Words {
  if (!speaksOfPeople(table) || entry.auto === 'clock')
    return moveLine(entry, sideName(table, side), tell);
  return tell(
    entry.auto === 'computer'
      ? say('name.computerSide')
      : entry.by
        ? personName(entry.by)
        : sideName(table, side),
  );
}

/** A line about a move, given the seat that it was made from and the sentence around its mover. */
export function moveLine({ by, auto }: Author, seat: Words, tell: (mover: Words) => Words): Words {
  if (by) return tell(say('table.mover', { person: personName(by), seat }));
  if (auto === 'clock')
    return say('table.lateMove', { move: tell(say('table.standIn', { seat })) });
  return tell(auto === 'computer' ? say('table.computerMover', { seat }) : seat);
}
