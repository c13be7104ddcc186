import type { Message } from './message.js';
import type { Place } from './place.js';

export type Delivery = 'posted' | 'channelGone' | 'blocked' | 'failed';

/** Where the bot speaks when nobody has asked: clocks and automatic moves. */
export interface Poster {
  /** Whether this process is the one that runs a scope's games. */
  serves(scopeId: string): boolean;
  /** Whether requests from a scope can reach the bot just now. */
  isConnected(scopeId: string): boolean;
  post(place: Place, message: Message): Promise<Delivery>;
}
