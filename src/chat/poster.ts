import type { Message } from './message.js';
import type { Place } from './place.js';

/** `blocked` lasts until someone changes the channel; `failed` may pass by itself. */
export type Delivery =
  | { readonly kind: 'done' | 'channelGone' | 'blocked' }
  | { readonly kind: 'failed'; readonly retryAt?: number };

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
  post(place: Place, message: Message): Promise<Delivery>;
  /** Follows up the channel's last request, which needs no permission. Says whether it could. */
  followUp(place: Place, message: Message): Promise<boolean>;
  /** Makes a public thread under the first name that is allowed. A message's thread is made only once. */
  openThread(place: Place, names: readonly string[], messageId?: string): Promise<NewThread>;
  /** Whether a channel is still there and open, without posting in it. */
  check(place: Place): Promise<Delivery>;
}
