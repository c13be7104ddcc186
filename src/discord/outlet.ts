import {
  type APIMessage,
  type Client,
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  SnowflakeUtil,
  Status,
} from 'discord.js';
import type { Delivery, Message, Outlet } from '../chat/reply.js';
import type { Log } from '../config/log.js';
import type { Place } from '../sessions/session.js';
import { hasCode } from './errors.js';
import { toPayload } from './payload.js';
import type { Tidier } from './tidier.js';

/** Posts by channel id, because an archived thread is missing from discord.js's cache. */
export class ChannelOutlet implements Outlet {
  constructor(
    private readonly client: Client,
    private readonly tidier: Tidier,
    private readonly log: Log,
  ) {}

  isConnected(guildId: string): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    return guild !== undefined && guild.available && guild.shard.status === Status.Ready;
  }

  async post({ channelId }: Place, message: Message): Promise<Delivery> {
    const { rest } = this.client;
    // The nonce makes Discord drop the copy when a request that did arrive is retried.
    const nonce = SnowflakeUtil.generate().toString();
    const body = { ...toPayload(message).body, nonce, enforce_nonce: true };
    try {
      const { id } = (await rest.post(Routes.channelMessages(channelId), { body })) as APIMessage;
      const route = Routes.channelMessage(channelId, id);
      this.tidier.posted(channelId, message, {
        edit: (edited) => rest.patch(route, toPayload(edited)),
        remove: () => rest.delete(route),
      });
      return 'posted';
    } catch (err) {
      this.log.warn({ err, channelId }, 'Could not post in a channel');
      if (hasCode(err, RESTJSONErrorCodes.UnknownChannel)) return 'channelGone';
      return err instanceof DiscordAPIError ? 'blocked' : 'failed';
    }
  }
}
