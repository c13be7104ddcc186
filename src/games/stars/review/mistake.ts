import { controlId, numberPart, textPart } from '../../../chat/control-ids.js';
import { within } from '../../../chat/place.js';
import { refusal } from '../../../chat/refusal.js';
import type { Services } from '../../../handlers/services.js';
import { isOfGame } from '../../../tables/guards.js';
import { replay } from '../../../tables/state.js';
import type { Table } from '../../../tables/table.js';
import { STARS } from '../game.js';
import type { StarsState } from '../rules/game.js';
import { isLostWin } from './lessons.js';
import { REVIEW_RECORD } from './record.js';

/** The table, and where the turn begins in its log. */
export const tryItId = controlId('tryIt', textPart, numberPart);

/** Refuses unless the game's review has proven that this turn lost a won duel. */
export async function positionBeforeMistake(
  table: Table,
  move: number,
  { records }: Services,
): Promise<StarsState> {
  const review = await records.readable(REVIEW_RECORD, within(table.scopeId, table.id));
  const turn = review?.turns.find((one) => one.move === move);
  if (!turn || !isOfGame(table, STARS) || !isLostWin(table, turn))
    throw refusal('refusal.outOfDate');
  return replay(table).steps[move]!.before;
}
