import { collect } from '../../store/storage.js';
import type { Records } from '../../records/records.js';
import { personName } from '../../tables/view/names.js';
import { sideMovedFor } from '../../tables/replay.js';
import { say, type Words } from '../../text/words.js';
import { archived } from '../history/archive.js';
import { NO_GAMES, OWN_RECORD } from './player.js';
import { outcomeFor } from './tally.js';

const MEETINGS_READ = 200;

/** The ids of a person's finished games in a scope, newest first. */
async function gamesOf(records: Records, scopeId: string, userId: string): Promise<string[]> {
  const traces = await collect(records.traces(userId).all());
  return traces
    .toSorted((a, b) => b.score - a.score)
    .flatMap(({ member }) => {
      const [scope, id = OWN_RECORD] = member.split(':');
      return scope === scopeId && id !== OWN_RECORD ? [id] : [];
    });
}

/** One person's record against another, by game. It is read from the archive. */
export async function versusLines(
  records: Records,
  scopeId: string,
  userId: string,
  opponentId: string,
): Promise<Words[]> {
  const theirs = new Set(await gamesOf(records, scopeId, opponentId));
  const shared = (await gamesOf(records, scopeId, userId)).filter((id) => theirs.has(id));
  const tallies = new Map<Words, typeof NO_GAMES>();
  for (const entry of await archived(records, scopeId, shared.slice(0, MEETINGS_READ))) {
    const { table } = entry;
    const [outcome, side] = [outcomeFor(entry, userId), sideMovedFor(table, opponentId)];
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
