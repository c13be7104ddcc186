import type { REST } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { upTo } from '../../config/cache-size.js';
import type { Complaints } from '../../config/complaints.js';
import type { Log } from '../../config/log.js';
import { MINUTE } from '../../tasks/clock.js';
import type { OtherCopy } from '../connect/other-copy.js';
import type { CommandMentions } from './command-mentions.js';
import type { Conversation } from './conversation.js';
import type { Illustrator } from './illustrator.js';
import type { Payload } from './payload.js';

/** Just inside the 15 minutes for which an interaction's token can be used. */
const TOKEN_LIFE = 14 * MINUTE;
export const CHANNELS_REMEMBERED = 2000;

/** What everything that the bot says goes through. */
export interface Outlets {
  /** For the bot's own posts. It tries nothing again: the reconciler does, with the message drawn afresh. */
  readonly posts: REST;
  readonly replies: REST;
  /** As `replies`, but it tries nothing again. */
  readonly followUps: REST;
  readonly otherCopy: OtherCopy;
  readonly tokens: Tokens;
  readonly mentions: CommandMentions;
  readonly illustrator: Illustrator;
  readonly complaints: Complaints;
  /** Ends any wait for a rate limit, when the bot stops. */
  readonly stopping: AbortSignal;
  readonly log: Log;
}

/** A way to change one of the bot's messages. */
export interface Handle {
  patch(payload: Payload): Promise<unknown>;
  remove(): Promise<unknown>;
  /** It uses up the requests that boards are waiting for. */
  readonly isCostly?: boolean;
}

/** Recent interactions' tokens. Unlike the bot's own, they need no permission and count towards no limit. */
export class Tokens {
  readonly byMessage = new LRUCache<string, Handle>({
    ...upTo(2 * CHANNELS_REMEMBERED),
    ttl: TOKEN_LIFE,
  });
  readonly byChannel = new LRUCache<string, Conversation>({
    ...upTo(CHANNELS_REMEMBERED),
    ttl: TOKEN_LIFE,
  });

  /** `known` is what the token calls the message. */
  remember(channelId: string, messageId: string, conversation: Conversation, known: string): void {
    // A follow-up on an old token does not make it any younger.
    if (this.byChannel.peek(channelId) !== conversation)
      this.byChannel.set(channelId, conversation);
    const handle: Handle = {
      patch: (payload) => conversation.patch(known, payload),
      remove: () => conversation.remove(known),
    };
    this.byMessage.set(messageId, handle, {
      ttl: Math.max(1, this.byChannel.getRemainingTTL(channelId)),
    });
  }
}
