import type { Message } from './message.js';
import type { PublicReplier } from './poster.js';

/** What a handler answers. */
export type Reply = PrivateReply | PublicReply;

export interface PrivateReply {
  readonly kind: 'private';
  readonly message: Message;
  /** It takes the place of the private message whose control was used. */
  readonly replaces?: boolean;
  /** Later versions, as slow work goes on. */
  readonly updates?: AsyncIterable<Message>;
}

/** Something has been stored, and its channel is yet to see it. Only the reconciler makes one. */
export interface PublicReply {
  readonly kind: 'public';
  /** To be called once. Says whether the channel has it all now; the rest will follow by itself. */
  readonly show: (replier: PublicReplier) => Promise<boolean>;
  /** For the person who asked, afterwards. */
  readonly note?: Message;
  /** For them instead, if the channel needed no new message. */
  readonly otherwise?: Message;
  /** All of it for a screen reader, once it has been shown. */
  inWords?(): Promise<Message>;
}

export function privately(message: Message): PrivateReply {
  return { kind: 'private', message };
}

/** As `privately`, in place of the private message whose control was used. */
export function replacing(message: Message): PrivateReply {
  return { kind: 'private', message, replaces: true };
}
