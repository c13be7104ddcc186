import { refusal } from '../../chat/refusal.js';
import type { Person } from '../../chat/request.js';
import { noting } from '../news.js';
import { moversOf } from '../state.js';
import { including, type SideIndex, type Table, withSide } from '../table.js';
import { sideName } from '../view/names.js';
import { requireSide } from './sides.js';

/** Those who have joined or moved for a side, and have not left or been dropped. */
function votersOf(table: Table, side: SideIndex): string[] {
  const { joined, gone = [] } = table.sides[side];
  return [...new Set([...joined, ...moversOf(table, side)])].filter((one) => !gone.includes(one));
}

/** It takes more than half of the voters. */
export function voteToResign(table: Table, side: SideIndex): { votes: number; needed: number } {
  const voters = votersOf(table, side);
  const votes = table.sides[side].resigning.filter((one) => voters.includes(one)).length;
  return { votes, needed: Math.floor(voters.length / 2) + 1 };
}

/** The side that a person has a vote on. */
export function requireVoter(table: Table, person: Person): SideIndex {
  const side = requireSide(table, person);
  const voters = votersOf(table, side);
  if (voters.length > 0 && !voters.includes(person.id))
    throw refusal('side.mayNotVote', { side: sideName(table, side) });
  return side;
}

export function resign(table: Table, person: Person): Table {
  const [side, userId] = [requireSide(table, person), person.id];
  const voters = votersOf(table, side);
  const { resigning } = table.sides[side];
  const voted = withSide(table, side, { resigning: including(resigning, userId) });
  const { votes, needed } = voteToResign(voted, side);
  // A vote that was cast before may carry now, if others have left since.
  if (voters.length === 0 || votes >= needed)
    return { ...voted, ending: { how: 'resigned', side } };
  if (resigning.includes(userId))
    throw refusal('side.alreadyResigning', { side: sideName(table, side), votes, needed });
  return noting(voted, { kind: 'votedToResign', side, userId });
}
