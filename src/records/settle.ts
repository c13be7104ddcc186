import { dayOf } from '../ports/clock.js';
import { moversOf } from '../sessions/replay.js';
import { peopleIn, type Session, SIDES } from '../sessions/session.js';
import { ratingChanges } from './ratings.js';
import { type ArchivedGame, NEW_PLAYER, type Player } from './schemas.js';
import { type Shelves, within } from './shelves.js';
import { withGame } from './tally.js';

const GAMES_LISTED = 10;

/**
 * Enters a finished game in the archive and in its players' records. Every step can be repeated
 * without effect, so after a crash at any point it is enough to call this again.
 */
export function settle(shelves: Shelves, finished: Session, now: number): Promise<ArchivedGame> {
  const { guildId, id } = finished;
  const key = within(guildId, id);
  return shelves.queue.run(guildId, async () => {
    await shelves.archive.setAside(key);
    let entry!: ArchivedGame;
    await shelves.archive.update(
      key,
      async (existing) => (entry = existing ?? (await newEntry(shelves, finished, now))),
    );
    if (entry.settled) return entry;

    const { session, endedAt } = entry;
    await Promise.all([
      ...peopleIn(session).map((userId) => shelves.traces(userId).set(key, endedAt)),
      ...moversIn(session).map((userId) => credit(shelves, userId, entry)),
      session.log.length > 0 && shelves.ranking('games', guildId).set(id, endedAt),
    ]);
    await shelves.archive.update(key, (current) => current && { ...current, settled: true });
    return entry;
  });
}

function moversIn(session: Session): string[] {
  return [...new Set(SIDES.flatMap((side) => moversOf(session, side)))];
}

async function newEntry(
  { players }: Shelves,
  session: Session,
  now: number,
): Promise<ArchivedGame> {
  const records = new Map<string, Player | undefined>();
  for (const userId of moversIn(session)) {
    const key = within(session.guildId, userId);
    await players.setAside(key);
    records.set(userId, await players.get(key));
  }
  const changes = ratingChanges(session, records, dayOf(now));
  return { format: 1, session: { ...session, recent: [] }, endedAt: now, changes, settled: false };
}

async function credit(shelves: Shelves, userId: string, entry: ArchivedGame): Promise<void> {
  const { guildId, id } = entry.session;
  const saved = await shelves.players.update(within(guildId, userId), async (current) => {
    if (current?.games.includes(id)) return current;
    const player = withGame(current ?? NEW_PLAYER, userId, entry);
    // A game leaves the list only once it is settled, since until then the list is its receipt.
    const receipts: string[] = [];
    for (const old of player.games.slice(0, -GAMES_LISTED)) {
      await shelves.archive.setAside(within(guildId, old));
      if ((await shelves.archive.get(within(guildId, old)))?.settled === false) receipts.push(old);
    }
    return { ...player, games: [...receipts, ...player.games.slice(-GAMES_LISTED)] };
  });
  if (saved?.rating)
    await shelves.ranking('ratings', guildId).set(userId, Math.round(saved.rating.value));
}
