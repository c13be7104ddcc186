import type { Message } from './message.js';
import type { Place } from './place.js';

/** `blocked` lasts until someone changes the channel. What `failed` may have taken effect all the same. */
export type Failure =
  | { readonly kind: 'blocked' | 'channelGone' | 'messageGone' | 'rejected' }
  | { readonly kind: 'failed'; readonly retryAt?: number };

export type Sent = { readonly kind: 'done'; readonly messageId: string } | Failure;

/** One of the bot's own messages, as its channel has it. */
export interface Found {
  readonly id: string;
  readonly controlIds: readonly string[];
  says(message: Message): boolean;
}

/** How long after its last message a thread archives itself. */
export type ThreadLife = 'hour' | 'week';

/** So many threads can be made at once. */
export const THREADS_AT_ONCE = 8;

export interface ThreadWish {
  /** The first that Discord allows is used. */
  readonly names: readonly string[];
  /** The message that it is to hang from. A message's thread is made only once. */
  readonly messageId?: string;
  readonly life: ThreadLife;
}

/** What `failed` with no time to try again may exist all the same. */
export type NewThread =
  | { readonly kind: 'done'; readonly channelId: string }
  | { readonly kind: 'blocked' | 'tooMany' }
  | { readonly kind: 'failed'; readonly retryAt?: number };

/** Where the bot speaks when nobody has asked, and what it knows of who can hear. Nothing here rejects. */
export interface Poster {
  /** Whether a scope is among this process's. */
  serves(scopeId: string): boolean;
  /** Whether requests from a scope can reach the bot, as far as is known. */
  isConnected(scopeId: string): boolean;
  /** For how long, between these times, requests from a scope could not arrive. */
  timeLost(scopeId: string, from: number, to: number): Promise<number>;
  /** Until when nothing may be posted anywhere. In the past, as a rule. */
  pausedUntil(): number;
  /** Posts that have the same nonce within a few minutes appear once. */
  post(place: Place, message: Message, nonce?: string): Promise<Sent>;
  /** With no message, this only takes the controls away. */
  edit(place: Place, messageId: string, message: Message | undefined): Promise<Sent>;
  /** Follows up the channel's last request, which needs no permission. */
  followUp(place: Place, message: Message): Promise<Sent>;
  /** Shrinks an outdated board, or with no message removes it. A courtesy, which gives way under load. */
  shrink(messageId: string, message: Message | undefined): Promise<void>;
  /** The bot's latest messages in a channel, newest first. None, where it may not look. */
  history(place: Place): Promise<readonly Found[] | Failure>;
  openThread(place: Place, wish: ThreadWish): Promise<NewThread>;
  /** For a thread that the bot made. `none` archives it now, and any other opens it again. */
  setThreadLife(place: Place, life: ThreadLife | 'none'): Promise<Failure | undefined>;
  /** The ids of a channel's open threads that the bot made and nobody has written in. Undefined if unknown. */
  emptyThreads(place: Place): Promise<readonly string[] | undefined>;
  /** Whether a channel is still there and open, without posting in it. */
  check(place: Place): Promise<Failure | undefined>;
}

/** What can be said in answer to one request. It needs no permission, and nothing here rejects. */
export interface PublicReplier {
  /** The public message whose control was used. */
  readonly tappedId?: string;
  /** Says that the request has arrived, so that its answer may take longer. */
  acknowledge(): Promise<boolean>;
  post(message: Message): Promise<Sent>;
  /** Rewrites the message whose control was used. */
  update(message: Message): Promise<Sent>;
}

export interface Replier extends PublicReplier {
  /** For the person who asked. With `replaces`, in place of the private message whose control was used. */
  tell(message: Message, how?: { replaces?: boolean; isFinal?: boolean }): Promise<void>;
  /** Rewrites what was last told. */
  retell(message: Message): Promise<void>;
  /** Leaves no request unanswered. `otherwise` is for a typed one that has had no answer. */
  finish(otherwise?: Message): Promise<void>;
}
