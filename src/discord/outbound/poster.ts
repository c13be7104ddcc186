import {
  type APIChannel,
  type APIMessage,
  ChannelType,
  DiscordAPIError,
  PermissionFlagsBits,
  type REST,
  RESTJSONErrorCodes as Code,
  Routes,
  SnowflakeUtil,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Message } from '../../chat/message.js';
import { isOutsideScope, type Place } from '../../chat/place.js';
import type { Delivery, Edit, NewThread, Poster } from '../../chat/poster.js';
import type { Config } from '../../config/config.js';
import type { Log } from '../../config/log.js';
import { ENGLISH } from '../../text/languages.js';
import { type BoardCollapser, CHANNELS_REMEMBERED, EDITABLE_FOR } from './board-collapser.js';
import type { CommandMentions } from './command-mentions.js';
import type { Conversation } from './conversation.js';
import { hasCode } from '../errors.js';
import { type GatewayWatch, shardOfScope } from '../connect/gateway-watch.js';
import { type Illustrator, withoutPictures } from './illustrator.js';
import { type Payload, toPayload } from './payload.js';
import { HeldBack, type RateGuard } from './rate-guard.js';
import type { Answerable } from '../inbound/requests.js';
import { withFiles } from './upload.js';

const MAX_THREAD_NAME = 100;

interface Parts {
  readonly config: Config;
  readonly rest: REST;
  readonly guard: RateGuard;
  readonly gateway: GatewayWatch;
  readonly collapser: BoardCollapser;
  readonly mentions: CommandMentions;
  readonly illustrator: Illustrator;
  readonly log: Log;
  /** Whether boards are waiting for their turn to be posted. */
  readonly isBusy: () => boolean;
}

/** Posts by channel id, because an archived thread is missing from discord.js's cache. */
export class ChannelPoster implements Poster {
  private readonly conversations = new LRUCache<string, Conversation>({
    max: CHANNELS_REMEMBERED,
    ttl: EDITABLE_FOR,
  });

  /** Channels where the bot may not attach files. Each refusal counts against it, so it does not keep trying. */
  private readonly textOnly = new LRUCache<string, true>({ max: CHANNELS_REMEMBERED });

  constructor(private readonly parts: Parts) {}

  serves(guildId: string): boolean {
    const { SHARD_IDS: ids, SHARD_COUNT: count = 1 } = this.parts.config;
    return ids?.includes(shardOfScope(guildId, count)) ?? true;
  }

  isConnected(guildId: string): boolean {
    return this.parts.gateway.isConnected(guildId);
  }

  heardAll(guildId: string, from: number, to: number): Promise<boolean> {
    return this.parts.gateway.heardAll(guildId, from, to);
  }

  pausedUntil(): number {
    return this.parts.guard.pausedUntil;
  }

  /** Notes the latest interaction to have been answered with a board in its channel. */
  remember(conversation: Conversation): void {
    this.conversations.set(conversation.channelId, conversation);
  }

  notePermissions({ channelId, appPermissions }: Answerable): void {
    if (appPermissions.has(PermissionFlagsBits.AttachFiles)) this.textOnly.delete(channelId);
    else this.textOnly.set(channelId, true);
  }

  async post({ scopeId, channelId }: Place, message: Message, key?: string): Promise<Delivery> {
    if (isOutsideScope(scopeId)) return { kind: 'blocked' };
    const { rest, collapser, mentions, illustrator, isBusy } = this.parts;
    // The nonce makes Discord drop the copy when a request that did arrive is retried.
    const nonce = key ?? SnowflakeUtil.generate().toString();
    const plain = mentions.addTo(message);
    const shown = this.textOnly.has(channelId) ? plain : await illustrator.illustrate(plain);
    try {
      const { id } = (await this.send(channelId, shown, ({ body, files }) =>
        rest.post(
          Routes.channelMessages(channelId),
          withFiles({ ...body, nonce, enforce_nonce: true }, files),
        ),
      )) as APIMessage;
      const route = Routes.channelMessage(channelId, id);
      // Unlike an interaction's edits, these use up the requests that boards are waiting for.
      collapser.posted(channelId, message, {
        id,
        mustWait: isBusy,
        edit: (edited) =>
          this.send(channelId, edited, ({ body, files }) =>
            rest.patch(route, withFiles(body, files)),
          ),
        remove: () => rest.delete(route),
      });
      return { kind: 'done', messageId: id };
    } catch (err) {
      return this.failure(err, channelId);
    }
  }

  async edit({ channelId }: Place, messageId: string, message: Message): Promise<Edit> {
    const { rest, mentions } = this.parts;
    try {
      await this.send(channelId, mentions.addTo(message), ({ body, files }) =>
        rest.patch(Routes.channelMessage(channelId, messageId), withFiles(body, files)),
      );
      return { kind: 'done' };
    } catch (err) {
      return hasCode(
        err,
        Code.UnknownMessage,
        Code.MaximumNumberOfEditsToMessagesOlderThanOneHourReached,
      )
        ? { kind: 'messageGone' }
        : this.failure(err, channelId);
    }
  }

  async followUp({ scopeId, channelId }: Place, message: Message): Promise<boolean> {
    const { collapser, mentions, illustrator, log } = this.parts;
    const conversation = this.conversations.get(channelId);
    // Outside, an interaction allows five follow-ups, and its own reply may have used two.
    if (isOutsideScope(scopeId)) this.conversations.delete(channelId);
    try {
      const posted = await conversation?.followUp(
        await illustrator.illustrate(mentions.addTo(message)),
        'public',
      );
      if (posted) collapser.posted(channelId, message, posted);
      return posted !== undefined;
    } catch (err) {
      log.debug({ err, channelId }, 'Could not follow up the last reply');
      return false;
    }
  }

  async openThread(
    { channelId }: Pick<Place, 'channelId'>,
    [wanted = '', ...others]: readonly string[],
    messageId?: string,
  ): Promise<NewThread> {
    // A thread's name shows no Markdown and pings nobody, but it is one line, read left to right.
    const name = wanted
      .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')
      .slice(0, MAX_THREAD_NAME);
    const body = messageId ? { name } : { name, type: ChannelType.PublicThread };
    try {
      const { id } = (await this.parts.rest.post(Routes.threads(channelId, messageId), {
        body,
      })) as APIChannel;
      return { kind: 'done', channelId: id };
    } catch (err) {
      if (messageId && hasCode(err, Code.ThreadAlreadyCreatedForMessage))
        return { kind: 'done', channelId: messageId };
      if (hasCode(err, Code.MaximumActiveThreads)) return { kind: 'tooMany' };
      if (hasCode(err, Code.TitleWasBlockedByAutomaticModeration) && others.length > 0)
        return this.openThread({ channelId }, others, messageId);
      this.parts.log.warn({ err, channelId }, 'Could not make a thread');
      return { kind: err instanceof DiscordAPIError && err.status === 403 ? 'blocked' : 'failed' };
    }
  }

  async check({ scopeId, channelId }: Place): Promise<Delivery> {
    if (isOutsideScope(scopeId)) return { kind: 'blocked' };
    try {
      const channel = (await this.parts.rest.get(Routes.channel(channelId))) as APIChannel;
      return {
        kind: 'thread_metadata' in channel && channel.thread_metadata?.locked ? 'blocked' : 'done',
      };
    } catch (err) {
      return this.failure(err, channelId);
    }
  }

  private send(
    channelId: string,
    message: Message,
    request: (payload: Payload) => Promise<unknown>,
  ): Promise<unknown> {
    const allowed = this.textOnly.has(channelId) ? withoutPictures(message) : message;
    return this.parts.illustrator.deliver(allowed, (version) => {
      const payload = toPayload(version, ENGLISH);
      return request(payload).catch((error: unknown) => {
        if (payload.files && hasCode(error, Code.MissingPermissions))
          this.textOnly.set(channelId, true);
        throw error;
      });
    });
  }

  private failure(err: unknown, channelId: string): Delivery {
    if (err instanceof HeldBack) return { kind: 'failed', retryAt: err.until };
    if (hasCode(err, Code.UnknownChannel, Code.UnknownGuild)) return { kind: 'channelGone' };
    const status = err instanceof DiscordAPIError ? err.status : undefined;
    const isBlocked =
      status === 403 || hasCode(err, Code.InvalidActionOnArchivedThread, Code.ThreadLocked);
    // Any other refusal is of the message itself, which is this program's fault and not the admin's.
    const level = status === 400 && !isBlocked ? 'error' : 'warn';
    this.parts.log[level]({ err, channelId }, 'Could not post in a channel');
    return { kind: isBlocked ? 'blocked' : 'failed' };
  }
}
