import {
  ChannelType,
  DiscordAPIError,
  RESTJSONErrorCodes as Code,
  Routes,
  ThreadAutoArchiveDuration,
  type APIChannel,
  type APIThreadChannel,
  type Client,
  type REST,
} from 'discord.js';
import type { Place } from '../../chat/place.js';
import type { NewThread, ThreadLife, ThreadWish } from '../../chat/poster.js';
import { Complaints } from '../../config/complaints.js';
import type { Log } from '../../config/log.js';
import { cutText } from '../../text/cut.js';
import { hasCode } from '../errors.js';
import { HeldBack } from './rate-guard.js';

const MAX_THREAD_NAME = 100;

export const ARCHIVE_AFTER: Record<ThreadLife, ThreadAutoArchiveDuration> = {
  hour: ThreadAutoArchiveDuration.OneHour,
  week: ThreadAutoArchiveDuration.OneWeek,
};

/** Makes threads, and finds those that were made unknowingly. */
export class Threads {
  private readonly complaints = new Complaints();
  private made = 0;

  constructor(
    private readonly client: Client,
    /** Several, since one REST client makes a channel's threads one at a time. */
    private readonly lanes: readonly REST[],
    private readonly log: Log,
  ) {}

  async open(place: Place, wish: ThreadWish): Promise<NewThread> {
    const { channelId } = place;
    const {
      names: [wanted = '', ...others],
      messageId,
      life,
    } = wish;
    // A thread's name shows no Markdown and pings nobody, but it is one line, read left to right.
    const name = cutText(
      wanted.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, ' '),
      MAX_THREAD_NAME,
    );
    const isNews =
      this.client.channels.cache.get(channelId)?.type === ChannelType.GuildAnnouncement;
    const type = isNews ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
    const body = { name, auto_archive_duration: ARCHIVE_AFTER[life], ...(!messageId && { type }) };
    try {
      const { id } = (await this.lane().post(Routes.threads(channelId, messageId), {
        body,
      })) as APIChannel;
      return { kind: 'done', channelId: id };
    } catch (err) {
      if (messageId && hasCode(err, Code.ThreadAlreadyCreatedForMessage))
        return { kind: 'done', channelId: messageId };
      if (hasCode(err, Code.TitleWasBlockedByAutomaticModeration) && others.length > 0)
        return this.open(place, { ...wish, names: others });
      if (messageId && hasCode(err, Code.UnknownMessage))
        return this.open(place, { ...wish, messageId: undefined });
      if (err instanceof HeldBack) return { kind: 'failed', retryAt: err.until };
      this.complain(err, channelId, 'Could not make a thread');
      if (hasCode(err, Code.MaximumActiveThreads, Code.MaximumActiveAnnouncementThreads))
        return { kind: 'tooMany' };
      return { kind: err instanceof DiscordAPIError ? 'blocked' : 'failed' };
    }
  }

  async empty({ scopeId, channelId }: Place): Promise<string[] | undefined> {
    const selfId = this.client.user?.id;
    try {
      const { threads } = (await this.lane().get(Routes.guildActiveThreads(scopeId))) as {
        threads: APIThreadChannel[];
      };
      return threads
        .filter(
          (one) => one.parent_id === channelId && one.owner_id === selfId && !one.message_count,
        )
        .map(({ id }) => id);
    } catch (err) {
      this.complain(err, channelId, "Could not list a channel's threads");
      return err instanceof DiscordAPIError ? [] : undefined;
    }
  }

  private lane(): REST {
    return this.lanes[this.made++ % this.lanes.length]!;
  }

  private complain(err: unknown, channelId: string, what: string): void {
    if (this.complaints.isNew(what, channelId, err)) this.log.warn({ err, channelId }, what);
  }
}
