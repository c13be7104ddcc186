import {
  type APIMessage,
  type Client,
  DiscordAPIError,
  RESTJSONErrorCodes,
  Routes,
  ShardClientUtil,
  SnowflakeUtil,
  Status,
} from 'discord.js';
import type { Message } from '../chat/message.js';
import type { Place } from '../chat/place.js';
import type { Delivery, Poster } from '../chat/poster.js';
import type { Config } from '../config/config.js';
import type { Log } from '../config/log.js';
import { ENGLISH } from '../text/languages.js';
import { hasCode } from './errors.js';
import { toPayload } from './payload.js';
import type { BoardCollapser } from './board-collapser.js';

/** Posts by channel id, because an archived thread is missing from discord.js's cache. */
export class ChannelPoster implements Poster {
  constructor(
    private readonly config: Config,
    private readonly client: Client,
    private readonly collapser: BoardCollapser,
    private readonly log: Log,
  ) {}

  serves(guildId: string): boolean {
    const { SHARD_IDS: ids, SHARD_COUNT: count = 1 } = this.config;
    return ids?.includes(ShardClientUtil.shardIdForGuildId(guildId, count)) ?? true;
  }

  isConnected(guildId: string): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    return guild !== undefined && guild.available && guild.shard.status === Status.Ready;
  }

  async post({ channelId }: Place, message: Message): Promise<Delivery> {
    const { rest } = this.client;
    // The nonce makes Discord drop the copy when a request that did arrive is retried.
    const nonce = SnowflakeUtil.generate().toString();
    const body = { ...toPayload(message, ENGLISH).body, nonce, enforce_nonce: true };
    try {
      const { id } = (await rest.post(Routes.channelMessages(channelId), { body })) as APIMessage;
      const route = Routes.channelMessage(channelId, id);
      this.collapser.posted(channelId, message, {
        edit: (edited) => rest.patch(route, toPayload(edited, ENGLISH)),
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
