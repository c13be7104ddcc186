import { type APIGuildMember, type Client, type REST, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { within } from '../../chat/place.js';
import { MINUTE, SECOND } from '../../tasks/clock.js';

const REMEMBERED = { max: 10_000, ttl: 10 * MINUTE };
/** A board is not kept waiting for a name. */
const PATIENCE = 2 * SECOND;

/** The names of people and roles, for boards in browsers. They are kept in memory alone. */
export class Names {
  private readonly members: LRUCache<string, { name?: string }>;

  constructor(
    private readonly client: Client,
    rest: REST,
  ) {
    this.members = new LRUCache({
      ...REMEMBERED,
      allowStale: true,
      ignoreFetchAbort: true,
      async fetchMethod(key, stale) {
        const [guildId = '', userId] = key.split(':');
        const asking = rest.get(Routes.guildMember(guildId, userId), {
          signal: AbortSignal.timeout(PATIENCE),
        });
        const member = (await asking.catch(() => undefined)) as APIGuildMember | undefined;
        return member
          ? { name: member.nick ?? member.user.global_name ?? member.user.username }
          : (stale ?? {});
      },
    });
  }

  async of(guildId: string, kind: 'user' | 'role', id: string): Promise<string | undefined> {
    if (kind === 'role') return this.client.guilds.cache.get(guildId)?.roles.cache.get(id)?.name;
    return (await this.members.fetch(within(guildId, id)))?.name;
  }
}
