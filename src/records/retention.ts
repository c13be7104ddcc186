import { DAY } from '../ports/clock.js';
import { collect, type Ranking } from '../ports/storage.js';
import { peopleIn } from '../sessions/session.js';
import { ARCHIVE_RECORD } from './schemas.js';
import { type Shelves, within } from './shelves.js';

const KEPT_AFTER_REMOVAL = 30 * DAY;
const PRESENT = 0;
const DELETED_AT_ONCE = 200;

const MANY_A_SERVER = ['game', 'archive', 'review', 'player'];
const ONE_A_SERVER = ['live', 'settings'];

/** Deletes a server's data once the bot has been out of it for long enough. */
export class Retention {
  /** Each server that has had the bot, scored by when it was removed. */
  private readonly servers: Ranking;

  constructor(private readonly shelves: Shelves) {
    this.servers = shelves.storage.ranking('servers');
  }

  noteRemoved(guildId: string, now: number): Promise<void> {
    return this.servers.set(guildId, now);
  }

  notePresent(guildId: string): Promise<void> {
    return this.servers.set(guildId, PRESENT);
  }

  /**
   * Catches up with removals and returns that were missed, then deletes what is due. `present` must
   * include servers in an outage; `isOurs` says whether this process would know of a server at all.
   */
  async sweep(
    present: ReadonlySet<string>,
    isOurs: (guildId: string) => boolean,
    now: number,
  ): Promise<void> {
    const known = new Map(
      (await collect(this.servers.all())).map(({ member, score }) => [member, score]),
    );
    await Promise.all(
      [...present].filter((id) => known.get(id) !== PRESENT).map((id) => this.notePresent(id)),
    );
    for (const [guildId, removedAt] of known) {
      if (present.has(guildId) || !isOurs(guildId)) continue;
      if (removedAt === PRESENT) await this.noteRemoved(guildId, now);
      else if (now - removedAt >= KEPT_AFTER_REMOVAL) await this.purge(guildId);
    }
  }

  private async purge(guildId: string): Promise<void> {
    const { storage } = this.shelves;
    const prefixes = [
      ...MANY_A_SERVER.map((kind) => `${kind}:${guildId}:`),
      ...[...MANY_A_SERVER, ...ONE_A_SERVER].map((kind) => `aside:${kind}:${guildId}:`),
    ];
    for (const prefix of prefixes) {
      const deletions: (() => Promise<void>)[] = [];
      const flush = (): Promise<unknown> => Promise.all(deletions.splice(0).map((run) => run()));
      for await (const { key, record } of storage.entries(prefix)) {
        if (deletions.push(() => this.remove(guildId, key, record)) === DELETED_AT_ONCE)
          await flush();
      }
      await flush();
    }
    for (const kind of ONE_A_SERVER)
      await storage.overwrite({ key: `${kind}:${guildId}`, record: undefined });
    for (const ranking of this.shelves.rankingsOf(guildId)) {
      await Promise.all(
        (await collect(ranking.all())).map(({ member }) => ranking.set(member, undefined)),
      );
    }
    await this.servers.set(guildId, undefined);
  }

  private async remove(guildId: string, key: string, record: unknown): Promise<void> {
    const { shelves } = this;
    const [kind, , id = ''] = key.split(':');
    if (kind === 'player') await shelves.traces(id).set(within(guildId, ''), undefined);
    const session =
      kind === 'archive' ? ARCHIVE_RECORD.schema.safeParse(record).data?.session : undefined;
    await Promise.all(
      (session ? peopleIn(session) : []).map((userId) =>
        shelves.traces(userId).set(within(guildId, id), undefined),
      ),
    );
    await shelves.storage.overwrite({ key, record: undefined });
  }
}
