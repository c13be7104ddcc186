import type { Message } from '../chat/message.js';
import type { Place } from '../chat/place.js';
import type { ThreadLife } from '../chat/poster.js';
import type { Origin } from '../chat/request.js';
import type { RecordKind } from '../records/kind.js';
import type { Versioned } from '../store/storage.js';
import type { Maybe } from '../text/words.js';
import type { ShownMessage } from './shown.js';

// A surface says what a record should look like in public. The reconciler makes it so.

/** One public message as it should stand, or how soon a thread of the bot's should archive itself. */
export interface Wanted<Memo extends object = object> {
  /** Tells it from its record's other messages. */
  readonly name: string;
  /** It is sent whenever this differs from what was last shown. */
  readonly version: string;
  /** The memo is kept with the message once that has arrived. */
  draw(): Drawn<Memo> | Promise<Drawn<Memo>> | { readonly threadLife: ThreadLife | 'none' };
  /** It cannot go in the answer to a request. */
  readonly needsPoster?: boolean;
  /** If it is not in its record's own channel. */
  readonly channelId?: string;
  /** It is to be sent again, though its version has been shown. */
  readonly isStale?: boolean;
  /** `post` puts it below all that has been said. With `editOnly` it is given up if it is not there to edit. */
  readonly how?: 'post' | 'editOnly';
  /** It is posted afresh with most moves, so where it is gets stored only now and then. */
  readonly isBoard?: boolean;
  /** It loses its controls once it is no longer wanted. */
  readonly expires?: boolean;
  readonly notBefore?: number;
  /** Where an earlier release posted it. */
  readonly knownId?: string;
  onSent?(): Promise<void>;
}

export interface Drawn<Memo extends object = object> {
  readonly message: Message;
  readonly memo?: Memo;
}

/** All that a record asks for just now. */
export interface Wants<Memo extends object = object> {
  readonly place: Place;
  readonly messages: readonly Maybe<Wanted<Memo>>[];

  /** A control whose id holds this is enough to find its message by. */
  readonly mark?: string;
  /** Whether a control is found only on this record's boards. */
  readonly isOnBoard?: (controlId: string) => boolean;
  /** Somebody is waiting for it. */
  readonly isUrgent?: boolean;
  /** When these wants may change with no write. */
  readonly changesAt?: number;
  /** They will change once the scope is back in reach. */
  readonly awaitsConnection?: boolean;
  /** What happens by itself, and when. It acts by writing. */
  readonly alarm?: { readonly at: number; act(): Promise<unknown> };
  /** How often to try a channel that refuses posts, if not just when someone there asks for something. */
  readonly triesBlockedEvery?: number;
  /** Makes the record closed. Called once its messages are shown, or else at `givesUpAt`. */
  readonly close?: Maybe<() => Promise<unknown>>;
  readonly givesUpAt?: number;
  onChannelGone?(): Promise<unknown>;
}

/** A request that changed a record, or wants to see it. */
export interface Offer {
  readonly origin: Origin;
  /** The name of the message that its control is on, if it is on a public one. */
  readonly tapped?: string;
  /** What that message becomes, whatever is wanted of it. */
  readonly tappedBecomes?: () => Message;
  /** A board is to be edited if that will do, or else posted even if nothing has changed. */
  readonly board?: 'inPlace' | 'again';
  /** A fuller message than the record can hold. */
  readonly message?: Message;
}

/** What the reconciler knows beside the record. No time in it is in the future. */
export interface Sight<Memo extends object = object> {
  readonly key: string;
  readonly now: number;
  readonly shown: Readonly<Record<string, ShownMessage & { readonly memo?: Partial<Memo> }>>;
  /** Whether the bot can post there by itself, as far as is known. */
  readonly canPost: boolean;
  /** Since when people may have been unable to act, if they have had no board since. */
  readonly lostSince: number | undefined;
  /** When this process last acted on the record's alarm. */
  readonly actedAt: number;
  /** Whether an answer to a request will carry what is sent. */
  readonly isReply: boolean;
  /** That request, if it is about this record. */
  readonly offer: Offer | undefined;
}

export interface Surface<Value extends Versioned = Versioned, Memo extends object = object> {
  readonly kind: RecordKind<Value>;
  /** Makes any writes that must come before the showing. Should it fail, the showing goes on. */
  prepare?(value: Value, sight: Sight<Memo>): Promise<unknown> | undefined;
  /** It only reads. Undefined for a record that is closed. */
  wants(value: Value, sight: Sight<Memo>): Promise<Wants<Memo> | undefined>;
}

/** A message that never changes. */
export function fixed(name: string, draw: () => Message): Wanted<never> {
  return { name, version: '', draw: () => ({ message: draw() }) };
}

/** For a record that shows nothing, and only has work to be done. */
export function unseen(key: string, alarm: Wants['alarm']): Wants<never> {
  return { place: { scopeId: key.replace(/:.*/, ''), channelId: '' }, messages: [], alarm };
}
