import type { Message } from './message.js';
import type { Place } from './place.js';

/** `blocked` lasts until someone changes the channel; `failed` may pass by itself. */
export type Delivery =
  | { readonly kind: 'done'; readonly messageId?: string }
  | { readonly kind: 'channelGone' | 'blocked' }
  | { readonly kind: 'failed'; readonly retryAt?: number };

/** `messageGone` is for one that was deleted, or can no longer be edited. */
export type Edit = Delivery | { readonly kind: 'messageGone' };

export type NewThread =
  | { readonly kind: 'done'; readonly channelId: string }
  | { readonly kind: 'blocked' | 'tooMany' | 'failed' };

/** Where the bot speaks when nobody has asked, and what it knows of who can hear. */
export interface Poster {
  /** Whether this process is the one that runs a scope's games. */
  serves(scopeId: string): boolean;
  /** Whether requests from a scope can reach the bot, as far as is known. */
  isConnected(scopeId: string): boolean;
  /** Makes sure that every request sent from a scope between these times has arrived. */
  heardAll(scopeId: string, from: number, to: number): Promise<boolean>;
  /** Until when nothing may be posted anywhere. In the past, as a rule. */
  pausedUntil(): number;
  /** Posts that have the same `key` within a few minutes appear once. It has up to 25 characters. */
  post(place: Place, message: Message, key?: string): Promise<Delivery>;
  edit(place: Place, messageId: string, message: Message): Promise<Edit>;
  /** Follows up the channel's last request, which needs no permission. Says whether it could. */
  followUp(place: Place, message: Message): Promise<boolean>;
  /** Makes a public thread under the first name that is allowed. A message's thread is made only once. */
  openThread(place: Place, names: readonly string[], messageId?: string): Promise<NewThread>;
  /** Whether a channel is still there and open, without posting in it. */
  check(place: Place): Promise<Delivery>;
}
