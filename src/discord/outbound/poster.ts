import {
  DiscordAPIError,
  PermissionFlagsBits,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIChannel,
  type APIMessage,
} from 'discord.js';
import { LRUCache } from 'lru-cache';
import { type Message, withPicturesLeftOut } from '../../chat/message.js';
import { isOutsideScope, type Place } from '../../chat/place.js';
import type {
  Failure,
  Found,
  NewThread,
  Poster,
  Sent,
  ThreadLife,
  ThreadWish,
} from '../../chat/poster.js';
import { upTo } from '../../config/cache-size.js';
import type { Config } from '../../config/config.js';
import { SECOND } from '../../tasks/clock.js';
import { ENGLISH } from '../../text/languages.js';
import { type GatewayWatch, shardOfScope } from '../connect/gateway-watch.js';
import { hasCode, isBeyondEditing, isRejection } from '../errors.js';
import type { Answerable } from '../inbound/requests.js';
import { CHANNELS_REMEMBERED, type Handle, type Outlets } from './outlets.js';
import { type Payload, toPayload } from './payload.js';
import { HeldBack, type RateGuard } from './rate-guard.js';
import { ARCHIVE_AFTER, type Threads } from './threads.js';

const MAX_SHRINKS_A_SECOND = 50;
const MAX_SHRINKS_IN_HAND = 50;
const HISTORY = new URLSearchParams({ limit: '100' });

interface Parts {
  readonly config: Config;
  readonly guard: RateGuard;
  readonly gateway: GatewayWatch;
  readonly threads: Threads;
  readonly selfId: () => string | undefined;
  /** Whether boards are waiting for their turn to be posted. */
  readonly isBusy: () => boolean;
}

/** Posts by channel id, because an archived thread is missing from discord.js's cache. */
export class ChannelPoster implements Poster {
  /** Channels where the bot may not attach files. Each refusal counts against it, so it does not keep trying. */
  private readonly textOnly = new LRUCache<string, true>(upTo(CHANNELS_REMEMBERED));

  private shrinks = { second: 0, begun: 0, inHand: 0 };

  constructor(
    private readonly outlets: Outlets,
    private readonly parts: Parts,
  ) {}

  serves(guildId: string): boolean {
    const { SHARD_IDS: ids, SHARD_COUNT: count = 1 } = this.parts.config;
    return ids?.includes(shardOfScope(guildId, count)) ?? true;
  }

  isConnected(guildId: string): boolean {
    return this.parts.gateway.isConnected(guildId);
  }

  timeLost(guildId: string, from: number, to: number): Promise<number> {
    return this.parts.gateway.timeLost(guildId, from, to);
  }

  pausedUntil(): number {
    return this.parts.guard.pausedUntil;
  }

  notePermissions({ channelId, appPermissions }: Answerable): void {
    if (appPermissions.has(PermissionFlagsBits.AttachFiles)) this.textOnly.delete(channelId);
    else this.textOnly.set(channelId, true);
  }

  post(place: Place, message: Message, nonce?: string): Promise<Sent> {
    const { posts, tokens } = this.outlets;
    return this.attempt(place, () =>
      this.send(place, message, async (payload) => {
        const body = { ...payload.body, ...(nonce && { nonce, enforce_nonce: true }) };
        const { id, content } = (await posts.post(Routes.channelMessages(place.channelId), {
          body,
          files: payload.files,
        })) as APIMessage;
        const handle = this.handleOf(place, id);
        // For a nonce that it knows, Discord gives the earlier try's message, whose countdown may differ.
        try {
          if (content.trim() !== body.content?.trim()) await handle.patch(payload);
        } catch (error) {
          // That message has been deleted since, and every try with this nonce would give it again.
          if (nonce && isBeyondEditing(error)) return this.post(place, message);
          throw error;
        }
        tokens.byMessage.set(id, handle);
        return { kind: 'done', messageId: id };
      }),
    );
  }

  async edit(place: Place, messageId: string, message: Message | undefined): Promise<Sent> {
    const { tokens } = this.outlets;
    const through = async (handle: Handle): Promise<Sent> => {
      await (message
        ? this.send(place, message, (payload) => handle.patch(payload), handle.isCostly === true)
        : handle.patch({ body: { components: [], allowed_mentions: { parse: [] } } }));
      return { kind: 'done', messageId };
    };
    const byToken = tokens.byMessage.get(messageId);
    const edited = byToken && !byToken.isCostly && (await through(byToken).catch(() => undefined));
    if (edited) return edited;
    return this.attempt(place, () =>
      through(this.handleOf(place, messageId)).catch((error: unknown) => {
        if (isBeyondEditing(error)) return { kind: 'messageGone' };
        throw error;
      }),
    );
  }

  async followUp({ channelId }: Place, message: Message): Promise<Sent> {
    return this.outlets.tokens.byChannel.get(channelId)?.post(message) ?? { kind: 'blocked' };
  }

  async shrink(messageId: string, message: Message | undefined): Promise<void> {
    const { tokens, mentions, log } = this.outlets;
    const handle = tokens.byMessage.get(messageId);
    tokens.byMessage.delete(messageId);
    const second = Math.floor(performance.now() / SECOND);
    if (second !== this.shrinks.second) Object.assign(this.shrinks, { second, begun: 0 });
    if (!handle || (handle.isCostly && this.parts.isBusy())) return;
    if (this.shrinks.inHand >= MAX_SHRINKS_IN_HAND || ++this.shrinks.begun > MAX_SHRINKS_A_SECOND)
      return;
    this.shrinks.inHand++;
    await (message ? handle.patch(toPayload(mentions.addTo(message), ENGLISH)) : handle.remove())
      .catch((err: unknown) => log.debug({ err }, 'Left an old board as it was'))
      .finally(() => this.shrinks.inHand--);
  }

  history(place: Place): Promise<readonly Found[] | Failure> {
    const { posts, mentions } = this.outlets;
    const textsOf = (message: Message): string[] =>
      [message, withPicturesLeftOut(message)].map(
        (one) => toPayload(mentions.addTo(one), ENGLISH).body.content?.trim() ?? '',
      );
    return this.attempt(place, async () => {
      const all = (await posts
        .get(Routes.channelMessages(place.channelId), { query: HISTORY })
        .catch((error: unknown) => {
          if (error instanceof DiscordAPIError && error.status === 403) return [];
          throw error;
        })) as APIMessage[];
      return all
        .filter(({ author }) => author.id === this.parts.selfId())
        .map(({ id, content, components = [] }) => ({
          id,
          controlIds: components
            .flatMap((row) => ('components' in row ? (row.components as object[]) : []))
            .flatMap((control) => ('custom_id' in control ? [String(control.custom_id)] : [])),
          says: (message: Message) => textsOf(message).includes(content.trim()),
        }));
    });
  }

  openThread(place: Place, wish: ThreadWish): Promise<NewThread> {
    return this.parts.threads.open(place, wish);
  }

  setThreadLife(place: Place, life: ThreadLife | 'none'): Promise<Failure | undefined> {
    const body =
      life === 'none'
        ? { archived: true }
        : { archived: false, auto_archive_duration: ARCHIVE_AFTER[life] };
    return this.attempt(place, async () => {
      await this.outlets.posts.patch(Routes.channel(place.channelId), { body });
      return undefined;
    });
  }

  emptyThreads(place: Place): Promise<readonly string[] | undefined> {
    return this.parts.threads.empty(place);
  }

  check(place: Place): Promise<Failure | undefined> {
    return this.attempt(place, async () => {
      const channel = (await this.outlets.posts.get(Routes.channel(place.channelId))) as APIChannel;
      return 'thread_metadata' in channel && channel.thread_metadata?.locked
        ? { kind: 'blocked' }
        : undefined;
    });
  }

  private handleOf({ channelId }: Place, messageId: string): Handle {
    const [{ posts }, route] = [this.outlets, Routes.channelMessage(channelId, messageId)];
    return {
      isCostly: true,
      patch: (payload) => posts.patch(route, payload),
      remove: () => posts.delete(route),
    };
  }

  private async send<Answer>(
    { channelId }: Place,
    message: Message,
    request: (payload: Payload) => Promise<Answer>,
    needsPermission: boolean = true,
  ): Promise<Answer> {
    const { illustrator, mentions } = this.outlets;
    const plain = mentions.addTo(message);
    const shown =
      needsPermission && this.textOnly.has(channelId) ? plain : await illustrator.illustrate(plain);
    return illustrator.deliver(shown, (version) => {
      const payload = toPayload(version, ENGLISH);
      return request(payload).catch((error: unknown) => {
        if (payload.files && error instanceof DiscordAPIError && error.status === 403)
          this.textOnly.set(channelId, true);
        throw error;
      });
    });
  }

  private async attempt<const Answer>(
    { scopeId, channelId }: Place,
    request: () => Promise<Answer>,
  ): Promise<Answer | Failure> {
    if (isOutsideScope(scopeId)) return { kind: 'blocked' };
    try {
      return await request();
    } catch (err) {
      if (err instanceof HeldBack) return { kind: 'failed', retryAt: err.until };
      if (hasCode(err, Code.UnknownChannel, Code.UnknownGuild)) return { kind: 'channelGone' };
      const isBlocked =
        (err instanceof DiscordAPIError && err.status === 403) ||
        hasCode(err, Code.InvalidActionOnArchivedThread, Code.ThreadLocked);
      if (this.outlets.complaints.isNew(channelId, err))
        this.outlets.log[isRejection(err) ? 'error' : 'warn'](
          { err, channelId },
          'Could not post in a channel',
        );
      return { kind: isBlocked ? 'blocked' : isRejection(err) ? 'rejected' : 'failed' };
    }
  }
}
