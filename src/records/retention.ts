import { homeScope } from '../chat/place.js';
import type { Entry, Ranked, Ranking } from '../store/storage.js';
import { DAY, dayOf } from '../tasks/clock.js';
import { giveWay } from '../tasks/give-way.js';
import { emptyRanking, inBatches } from './indexing.js';
import { type RecordKind, scopeIn } from './kind.js';
import type { Records } from './records.js';

const KEPT_AFTER_REMOVAL = 30 * DAY;
const KEPT_AFTER_PLAY = 90 * DAY;
const SEARCH_EVERY = 30 * DAY;
const PRESENT = 0;
const PLAYED = 'played';
/** Among the scopes that played, when the store was last searched. No scope's id has a colon. */
const LAST_SEARCH = ':searched';

async function scoresOf(rows: AsyncIterable<Ranked>): Promise<Map<string, number>> {
  const scores = new Map<string, number>();
  for await (const { member, score } of rows) scores.set(member, score);
  return scores;
}

/** When the data of a scope that lacks the bot is due. Play is noted once a day, so that whole day counts. */
function dueAt(removedAt: number = -Infinity, playedAt: number = -Infinity): number {
  return playedAt > removedAt
    ? (dayOf(playedAt) + 1) * DAY + KEPT_AFTER_PLAY
    : removedAt + KEPT_AFTER_REMOVAL;
}

/** No request comes from a home, so whatever writes there notes the play. Undefined takes the note away. */
export function notePlayAtHome(
  { storage }: Records,
  userId: string,
  time: number | undefined,
): Promise<void> {
  return storage.ranking(PLAYED).set(homeScope(userId), time);
}

/** Deletes a scope's data once it has been without the bot, and without play, for long enough. */
export class Retention {
  /** Each scope that has had the bot, scored by when it was removed. */
  private readonly scopes: Ranking;
  /** Each scope, scored by when its play was last noted. */
  private readonly played: Ranking;
  private noted = { day: NaN, scopeIds: new Set<string>() };
  private isStopped = false;

  constructor(private readonly records: Records) {
    this.scopes = records.storage.ranking('servers');
    this.played = records.storage.ranking(PLAYED);
  }

  async noteRemoved(scopeId: string, now: number): Promise<void> {
    // Play that goes on after this must be noted, even today.
    this.noted.scopeIds.delete(scopeId);
    await this.scopes.set(scopeId, now);
  }

  notePresent(scopeId: string): Promise<void> {
    return this.scopes.set(scopeId, PRESENT);
  }

  /** Writes once a scope a day. Never rejects: after a failure, the next call writes. */
  async noteActive(scopeId: string, now: number): Promise<void> {
    if (this.noted.day !== dayOf(now)) this.noted = { day: dayOf(now), scopeIds: new Set() };
    const { scopeIds } = this.noted;
    if (scopeIds.has(scopeId)) return;
    scopeIds.add(scopeId);
    await this.played.set(scopeId, now).catch(() => scopeIds.delete(scopeId));
  }

  /**
   * Catches up with removals and returns that were missed, then deletes what is due. `present` must
   * include scopes in an outage; `isOurs` says whether this process would know of a scope at all.
   */
  async sweep(
    present: ReadonlySet<string>,
    isOurs: (scopeId: string) => boolean,
    now: number,
  ): Promise<void> {
    const removals = await scoresOf(this.scopes.all());
    await inBatches(
      [...present].filter((id) => removals.get(id) !== PRESENT),
      (id) => this.notePresent(id),
    );
    // Any other scope was played in too lately to be due, and every DM is one.
    const unplayed = await scoresOf(this.played.all(now - KEPT_AFTER_PLAY));
    for (const scopeId of new Set([...removals.keys(), ...unplayed.keys()])) {
      await giveWay();
      if (this.isStopped) return;
      if (scopeId === LAST_SEARCH || present.has(scopeId) || !isOurs(scopeId)) continue;
      const removedAt = removals.get(scopeId);
      if (removedAt === PRESENT) await this.noteRemoved(scopeId, now);
      else if (
        now >= dueAt(removedAt, await this.played.scoreOf(scopeId)) &&
        !this.playsToday(scopeId, now)
      )
        await this.records.storage.erasing(() => this.purge(scopeId));
    }
    const searchedAt = (await this.played.scoreOf(LAST_SEARCH)) ?? -Infinity;
    if (now - searchedAt >= SEARCH_EVERY)
      await this.search(new Set([...present, ...removals.keys()]), now);
  }

  /** What is left is done after the next start. */
  stop(): void {
    this.isStopped = true;
  }

  /** Sees play that began after a sweep read the store. */
  private playsToday(scopeId: string, now: number): boolean {
    return this.noted.day >= dayOf(now) && this.noted.scopeIds.has(scopeId);
  }

  /** Starts the count for data whose play nobody noted: an earlier release's, or an import's. */
  private async search(known: Set<string>, now: number): Promise<void> {
    const { records } = this;
    for await (const entry of records.storage.entries('')) {
      if (this.isStopped) return;
      const [key, scopeId] = [entry.key.replace(/^aside:/, ''), scopeIn(entry.key)];
      if (!scopeId || known.has(scopeId) || records.kindOf(key)?.purge !== 'withScope') continue;
      known.add(scopeId);
      if ((await this.played.scoreOf(scopeId)) === undefined) await this.played.set(scopeId, now);
    }
    await this.played.set(LAST_SEARCH, now);
  }

  private async purge(scopeId: string): Promise<void> {
    const { records } = this;
    let isWhole = true as boolean;
    for (const kind of records.kinds.filter(({ purge }) => purge === 'withScope')) {
      await inBatches(this.entriesOf(kind, scopeId), async (entry) => {
        if (records.stateOf(entry) === 'newer') isWhole = false;
        else await records.remove(entry);
      });
      // Damaged records leave their places behind.
      for (const sort of kind.rankings ?? [])
        for await (const name of records.rankingsIn(sort, scopeId))
          await emptyRanking(records.ranking(name));
    }
    // What a newer release wrote stays due, for that release to delete.
    if (!isWhole) return;
    await this.played.set(scopeId, undefined);
    await this.scopes.set(scopeId, undefined);
  }

  private async *entriesOf({ name }: RecordKind, scopeId: string): AsyncIterable<Entry> {
    const { storage } = this.records;
    const key = `${name}:${scopeId}`;
    yield* storage.entries(`${key}:`);
    yield* storage.entries(`aside:${key}:`);
    const record = await storage.peek(key);
    if (record !== undefined) yield { key, record };
  }
}
