import { collect, UnreadableRecord } from '../ports/storage.js';
import { FORGOTTEN, type Session } from '../sessions/session.js';
import type { Sessions } from '../sessions/sessions.js';
import { requireGame } from '../sessions/guards.js';
import { settle } from './settle.js';
import { type Shelves, within } from './shelves.js';
import { rankStreak } from './streaks.js';

/** Swaps an id for a stand-in wherever it occurs. Each person in a game gets their own stand-in. */
function anonymised<Value>(value: Value, userId: string): Value {
  const json = JSON.stringify(value);
  if (!json.includes(`"${userId}"`)) return value;
  let number = 1;
  while (json.includes(`"${FORGOTTEN}${number}"`)) number++;
  return JSON.parse(json.replaceAll(`"${userId}"`, `"${FORGOTTEN}${number}"`)) as Value;
}

/** Removes a person from every server's history. Interrupted, it carries on where it stopped. */
export async function forget(shelves: Shelves, sessions: Sessions, userId: string): Promise<void> {
  const traces = shelves.traces(userId);
  const byServer = new Map<string, string[]>();
  for (const { member } of await collect(traces.all())) {
    const [guildId = ''] = member.split(':');
    byServer.set(guildId, [...(byServer.get(guildId) ?? []), member]);
  }
  for (const [guildId, keys] of byServer) {
    for (const key of keys) await removeFromGame(shelves, sessions, key, userId);
    await shelves.queue.run(guildId, async () => {
      await shelves.storage.overwrite({
        key: `player:${within(guildId, userId)}`,
        record: undefined,
      });
      await shelves.ranking('ratings', guildId).set(userId, undefined);
      await rankStreak(shelves, guildId, userId, undefined);
    });
    await Promise.all(keys.map((key) => traces.set(key, undefined)));
  }
}

async function removeFromGame(
  shelves: Shelves,
  sessions: Sessions,
  key: string,
  userId: string,
): Promise<void> {
  await shelves.archive.setAside(key);
  const entry = await shelves.archive.get(key);
  if (!entry) return;
  const { session, changes, endedAt } = entry;
  if (!entry.settled) await settle(shelves, session, endedAt);

  // The channel keeps a copy of its last game, and opponents a note of whom they met that day.
  if ((await sessions.read(session).catch(skipUnreadable))?.id === session.id) {
    await sessions.change(session, (current): Session => {
      const latest = requireGame(current);
      return latest.id === session.id ? anonymised(latest, userId) : latest;
    });
  }
  for (const other of changes) {
    await shelves.players.update(
      within(session.guildId, other.userId),
      (player) => player && anonymised(player, userId),
    );
  }
  await shelves.archive.update(key, (current) => {
    const others = current?.changes.filter((change) => change.userId !== userId) ?? [];
    return current && anonymised({ ...current, changes: others }, userId);
  });
}

function skipUnreadable(error: unknown): undefined {
  if (error instanceof UnreadableRecord) return undefined;
  throw error;
}
