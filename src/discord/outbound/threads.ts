import {
  ChannelType,
  DiscordAPIError,
  RESTJSONErrorCodes as Code,
  Routes,
  type APIChannel,
  type APIThreadChannel,
} from 'discord.js';
import type { Place } from '../../chat/place.js';
import type { NewThread } from '../../chat/poster.js';
import { hasCode } from '../errors.js';
import type { Outlets } from './outlets.js';
import { HeldBack } from './rate-guard.js';

const MAX_THREAD_NAME = 100;

export async function openThread(
  outlets: Outlets,
  place: Place,
  [wanted = '', ...others]: readonly string[],
  messageId?: string,
): Promise<NewThread> {
  const { channelId } = place;
  // A thread's name shows no Markdown and pings nobody, but it is one line, read left to right.
  const name = wanted
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .slice(0, MAX_THREAD_NAME);
  const body = messageId ? { name } : { name, type: ChannelType.PublicThread };
  try {
    const { id } = (await outlets.posts.post(Routes.threads(channelId, messageId), {
      body,
    })) as APIChannel;
    return { kind: 'done', channelId: id };
  } catch (err) {
    if (messageId && hasCode(err, Code.ThreadAlreadyCreatedForMessage))
      return { kind: 'done', channelId: messageId };
    if (hasCode(err, Code.MaximumActiveThreads)) return { kind: 'tooMany' };
    if (hasCode(err, Code.TitleWasBlockedByAutomaticModeration) && others.length > 0)
      return openThread(outlets, place, others, messageId);
    if (messageId && hasCode(err, Code.UnknownMessage))
      return openThread(outlets, place, [wanted, ...others]);
    if (err instanceof HeldBack) return { kind: 'failed', retryAt: err.until };
    outlets.log.warn({ err, channelId }, 'Could not make a thread');
    return { kind: err instanceof DiscordAPIError ? 'blocked' : 'failed' };
  }
}

export async function emptyThreads(
  { posts, log }: Outlets,
  { scopeId, channelId }: Place,
  selfId: string | undefined,
): Promise<string[] | undefined> {
  try {
    const { threads } = (await posts.get(Routes.guildActiveThreads(scopeId))) as {
      threads: APIThreadChannel[];
    };
    return threads
      .filter((one) => one.parent_id === channelId && one.owner_id === selfId && !one.message_count)
      .map(({ id }) => id);
  } catch (err) {
    log.warn({ err, channelId }, "Could not list a channel's threads");
    return err instanceof DiscordAPIError ? [] : undefined;
  }
}
