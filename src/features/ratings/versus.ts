import type { Services } from '../../handlers/services.js';
import { sideMovedFor } from '../../tables/state.js';
import { meetingsOf } from '../../tables/stored/record.js';
import { personName } from '../../tables/view/names.js';
import { say, type Words } from '../../text/words.js';
import { tablesWith } from '../history/find.js';
import { NO_GAMES } from './player.js';
import { outcomeFor } from './tally.js';

const MEETINGS_READ = 200;

/** One person's record against another, by game. */
export async function versusLines(
  scopeId: string,
  userId: string,
  opponentId: string,
  services: Services,
): Promise<Words[]> {
  await services.indexing.ofAll();
  const meetings = await services.records
    .ranking(meetingsOf(scopeId, userId, opponentId))
    .top(0, MEETINGS_READ + 1);
  const shared = meetings.map(({ member }) => member);
  const tallies = new Map<Words, typeof NO_GAMES>();
  for (const table of await tablesWith(shared.slice(0, MEETINGS_READ), scopeId, services)) {
    const [outcome, side] = [outcomeFor(table, userId), sideMovedFor(table, opponentId)];
    if (!outcome || side === undefined || side === sideMovedFor(table, userId)) continue;
    const tally = tallies.get(table.game.view.title) ?? NO_GAMES;
    tallies.set(table.game.view.title, { ...tally, [outcome]: tally[outcome] + 1 });
  }
  const opponent = personName(opponentId);
  if (tallies.size === 0) return [say('stats.neverMet', { opponent })];
  return [
    shared.length > MEETINGS_READ
      ? say('stats.versusLatest', { opponent, games: MEETINGS_READ })
      : say('stats.versus', { opponent }),
    ...[...tallies].map(([title, tally]) => say('stats.tally', { title, ...tally })),
  ];
}
